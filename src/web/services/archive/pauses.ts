const LONGEST_STRETCH_MS = 30;

/** Like `map`. Replaying thousands of games takes seconds, and the page must go on answering. */
export async function mapWithPauses<From, To>(
  items: readonly From[],
  work: (item: From) => To,
): Promise<To[]> {
  const results: To[] = [];
  let paused = performance.now();
  for (const item of items) {
    if (performance.now() - paused > LONGEST_STRETCH_MS) {
      await new Promise((resume) => setTimeout(resume));
      paused = performance.now();
    }
    results.push(work(item));
  }
  return results;
}
