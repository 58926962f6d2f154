import { opponentOf, type PointSet, type Position, type Turn } from '../rules/vocabulary.ts';
import type { Calm } from './merit.ts';
import type { Score } from './score.ts';
import { type Tally, tallyOf } from './tally.ts';

/** What the search asks about a position in which the game goes on. */
export interface Evaluator {
  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score;
  /** Set where a score already foresees the tactics: about how far a search could still move it. */
  readonly doubt?: Score;
  /** Set where a score counts the turns that a sure win still takes: what one turn is worth. */
  readonly haste?: Score;
}

/** For the side to move, without a search. */
export function evaluatePosition(evaluator: Evaluator, position: Position): Score {
  const { stones, mover } = position;
  return evaluator.evaluate(stones[mover], stones[opponentOf(mover)], tallyOf(position));
}

/** How a turn is chosen, apart from how long the search may take. */
export interface Plan {
  readonly evaluator: Evaluator;
  /** How many captures in a row the search follows past its depth. */
  readonly captureDepth: number;
  /** How much a turn is liked, apart from what the search makes of it. */
  leaning(turn: Turn): Score;
  /** Set where the leanings are meant for a drawn game. */
  readonly calm?: Calm;
}

/** A plan whose scores tell the chances. */
export interface Judge extends Plan {
  /** For a score of at least 0 that proves nothing: how likely its side wins under perfect play. */
  winChance(score: Score): number;
  /** Whether the evaluation has learnt from the solved game. */
  readonly learnt: boolean;
}
