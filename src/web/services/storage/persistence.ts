import { gamesIn, type Saved } from './saved.ts';

export function hasWork(saved: Saved): boolean {
  const { counted, progress } = saved;
  return (
    counted.length + Object.keys(progress).length > 0 || gamesIn(saved).some(({ unplayed }) => !unplayed)
  );
}

/**
 * Asks the browser not to clear the site's data by itself. Firefox puts that question to the player, so there it
 * is asked only if `mayPrompt`: on a screen that is about the data, and never during a game.
 */
export function askToPersist({ mayPrompt }: { mayPrompt: boolean }): void {
  if (mayPrompt || !navigator.userAgent.includes('Firefox/'))
    navigator.storage?.persist?.().catch(() => undefined);
}
