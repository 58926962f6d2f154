/** A running search reports every few milliseconds, even on a slow phone. */
const LONGEST_SILENCE_MS = 400;
/** A device that stalls all the time must still get its turn. */
const MOST_TRIES = 3;

/**
 * A search's deadline goes on running while its page is frozen. One that fell silent for a while has
 * therefore not had its time, and is stopped and run again. `search` is handed its `shouldStop`.
 */
export async function whileAwake<Found>(
  search: (shouldStop: () => boolean) => Promise<Found>,
): Promise<Found> {
  for (let tries = 1; ; tries++) {
    let heard = performance.now();
    let slept = false;
    const listen = () => {
      const now = performance.now();
      slept ||= now - heard > LONGEST_SILENCE_MS && tries < MOST_TRIES;
      heard = now;
      return slept;
    };
    const found = await search(listen);
    if (!listen()) return found;
  }
}
