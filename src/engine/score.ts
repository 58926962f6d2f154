/** For the side to move. A stone is worth about 100; a proved win is `WIN` less the turns that it takes. */
export type Score = number;

export const MAX_PLY = 96;
export const DRAW: Score = 0;
export const WIN: Score = 30_000;
export const INFINITE: Score = 32_000;

const SLOWEST_WIN: Score = WIN - 1000;

export function isDecisive(score: Score): boolean {
  return score >= SLOWEST_WIN || score <= -SLOWEST_WIN;
}

/** The turns, both sides' together, until a decisive score comes true. */
export function turnsToEnd(score: Score): number {
  return WIN - Math.abs(score);
}

/** The same result, seen from `turns` turns earlier in the game. */
export function seenFromEarlier(score: Score, turns: number): Score {
  if (score >= SLOWEST_WIN) return score - turns;
  return score <= -SLOWEST_WIN ? score + turns : score;
}

/** Beyond this a win is as good as sure, and the only question is how soon it comes. */
const ASSURED: Score = 2000;

/** An assured score loses `haste` with each turn of waiting. A proved one already counts its turns. */
export function afterDelay(score: Score, haste: Score): Score {
  if (haste === 0 || isDecisive(score)) return score;
  if (score > ASSURED) return Math.max(score - haste, ASSURED);
  return score < -ASSURED ? Math.min(score + haste, -ASSURED) : score;
}

/** The bound that a score has to pass so that it passes `bound` after the delay. */
export function beforeDelay(bound: Score, haste: Score): Score {
  if (haste === 0 || isDecisive(bound)) return bound;
  return bound > ASSURED ? bound + haste : bound < -ASSURED ? bound - haste : bound;
}
