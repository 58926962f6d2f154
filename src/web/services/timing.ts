/** A hidden tab paints no frames. */
const LONGEST_WAIT_MS = 500;

/** Runs a job once the next frame is on the screen, and returns the way to call it off. */
export function afterPaint(job: () => void): () => void {
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  // A task right after the frame would still compete with its drawing.
  let frame = requestAnimationFrame(() => {
    frame = requestAnimationFrame(() => {
      clearTimeout(timer);
      timer = setTimeout(run);
    });
  });
  function cancel() {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  }
  function run() {
    cancel();
    job();
  }
  return cancel;
}

/** Never resolves once the signal is aborted. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resume) => setTimeout(() => signal.aborted || resume(), Math.max(0, ms)));
}
