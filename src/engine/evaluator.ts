import type { PointSet } from '../rules/vocabulary.ts';
import type { Score } from './score.ts';
import type { Tally } from './tally.ts';

/** What the search asks about a position in which the game goes on. */
export interface Evaluator {
  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score;
  /** Set where a score already foresees the tactics: about how far a search could still move it. */
  readonly doubt?: Score;
  /** Set where a score counts the turns that a sure win still takes: what one turn is worth. */
  readonly haste?: Score;
}
