import { DRAW, isDecisive, type Score } from './score.ts';

/** The scores from a draw up to this one are those of a game that looks safely drawn. */
export type Calm = Score;

/** A bias is worth this much less outside the calm, so that a trap costs next to no risk and no likely win. */
const STEEPNESS = 8;

/** A score as it counts against the biases at the root. */
export function weighed(score: Score, calm: Calm | undefined): number {
  if (!calm) return score;
  const within = Math.min(Math.max(score, DRAW), calm);
  return within + STEEPNESS * (score - within);
}

function unweighed(merit: number, calm: Calm | undefined): Score {
  if (!calm) return merit;
  const within = Math.min(Math.max(merit, DRAW), calm);
  return within + Math.floor((merit - within) / STEEPNESS);
}

/** What the turns at the root are compared by. A proved score takes no bias. */
export function biasedScore({ score, bias }: { score: Score; bias: Score }, calm: Calm | undefined): number {
  return weighed(score, calm) + (isDecisive(score) ? 0 : bias);
}

/** The highest score with which a turn of this bias does not pass the best one. */
export function scoreToBeat(best: { score: Score; bias: Score }, bias: Score, calm: Calm | undefined): Score {
  return isDecisive(best.score) ? best.score : unweighed(biasedScore(best, calm) - bias, calm);
}
