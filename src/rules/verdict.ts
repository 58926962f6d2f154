/** What perfect play gives one side: a loss, a draw or a win. */
export type Verdict = -1 | 0 | 1;

/** The same result for the other side. */
export function opposite(verdict: Verdict): Verdict {
  // `-verdict` would make a draw -0.
  return (0 - verdict) as Verdict;
}
