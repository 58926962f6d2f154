import { inMills, millPoints, slidingMillPoints } from '../../rules/board.ts';
import { ALL_POINTS, count } from '../../rules/points.ts';
import { FEWEST_STONES, VARIANTS } from '../../rules/variants.ts';
import type { PointSet } from '../../rules/vocabulary.ts';
import { enemyHand, enemyLeft, ownHand, ownLeft, type Tally } from '../tally.ts';

const { board, stones: STONES } = VARIANTS.nine;

export const KINDS = 3 * 3 * 2 * 3 * 2 * 2;

function threatsBy(stones: PointSet, hand: number, empty: PointSet): number {
  const reachesAll = hand > 0 || count(stones) === FEWEST_STONES;
  return count(reachesAll ? millPoints(board, stones) & empty : slidingMillPoints(board, stones, empty));
}

/**
 * Sorts positions by each side's lost stones, threats and closed mills. The networks learn from games, so their odds
 * mean something else in kinds that games seldom reach. Telling these apart saves about a sixth of the bytes.
 */
export function kindOf(own: PointSet, enemy: PointSet, tally: Tally): number {
  const empty = ALL_POINTS ^ own ^ enemy;
  let kind = Math.min(STONES - ownLeft(tally), 2);
  kind = 3 * kind + Math.min(STONES - enemyLeft(tally), 2);
  kind = 2 * kind + Math.min(threatsBy(own, ownHand(tally), empty), 1);
  kind = 3 * kind + Math.min(threatsBy(enemy, enemyHand(tally), empty), 2);
  kind = 2 * kind + (inMills(board, own) ? 1 : 0);
  return 2 * kind + (inMills(board, enemy) ? 1 : 0);
}
