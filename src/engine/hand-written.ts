import { type Board, countSlides, millPoints, neighbours, slidingMillPoints } from '../rules/board.ts';
import { ALL_POINTS, count } from '../rules/points.ts';
import { boardOf, FEWEST_STONES } from '../rules/variants.ts';
import type { PointSet, Rules } from '../rules/vocabulary.ts';
import type { Evaluator } from './evaluator.ts';
import type { Score } from './score.ts';
import { enemyHand, enemyLeft, ownHand, ownLeft, type Tally } from './tally.ts';

const STONE = 100;
const SLIDE_WHILE_PLACING = 28;
/** The free lines that the mover's next stone will bring, so that odd and even depths score alike. */
const PLACING_TEMPO = 36;
const OPEN_MILL = 18;
const FORK = 60;
const CLOSED_MILL = 14;
const RUNNING_MILL = 110;

/** By the number of slides: the last few are worth most, since a side without any has lost. */
const MOBILITY = Int16Array.from({ length: 64 }, (_, slides) => 5 * slides + 130 - 520 / (slides + 4));
/** In 16ths, by the stones of both sides together: the fuller the board, the likelier that a side is shut in. */
const CROWDING = Int16Array.from(
  { length: 32 },
  (_, stones) => 16 + 6 * Math.min(Math.max(stones - 10, 0), 7),
);
const MOBILITY_OF_FLYING = MOBILITY[9];

/**
 * The lead of 4 to 8 stones over three or four, once the weaker side may fly. Three flying stones hold off
 * six, so the stronger side must not hurry to take the fourth.
 */
const LEAD_OVER_THREE = [10, 40, 130, 520, 680];
const LEAD_OVER_FOUR = [0, 60, 210, 400, 560];

function lead(more: number, fewer: number, flying: boolean): Score {
  const table = fewer === 3 ? LEAD_OVER_THREE : LEAD_OVER_FOUR;
  if (flying && fewer <= 4 && more > fewer)
    return table[Math.min(more - 4, 4)] + STONE * Math.max(more - 8, 0);
  // A lead counts for more as stones leave the board, which makes the side ahead trade.
  return (more - fewer) * (STONE + 5 * Math.max(9 - fewer, 0));
}

/** Indexed by the upper byte of a tally. */
function materialTable(flying: boolean): Int16Array {
  return Int16Array.from({ length: 256 }, (_, counts) => {
    const [own, enemy] = [ownLeft(counts << 8), enemyLeft(counts << 8)];
    return own >= enemy ? lead(own, enemy, flying) : -lead(enemy, own, flying);
  });
}

const MATERIAL = { flying: materialTable(true), grounded: materialTable(false) };

/** Stones, mobility, and open, closed and running mills. */
export class HandWritten implements Evaluator {
  private readonly board: Board;
  private readonly material: Int16Array;
  private readonly fliesWith: number;

  constructor(rules: Rules) {
    this.board = boardOf(rules);
    this.material = rules.flying ? MATERIAL.flying : MATERIAL.grounded;
    this.fliesWith = rules.flying ? FEWEST_STONES : 0;
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const empty = ALL_POINTS & ~(own | enemy);
    const material = this.material[tally >> 8];
    if (ownHand(tally) > 0 && enemyHand(tally) > 0) return material + this.placing(own, enemy, empty, tally);
    const crowding = CROWDING[ownLeft(tally) + enemyLeft(tally)];
    return (
      material +
      this.moving(own, empty, ownHand(tally), ownLeft(tally), crowding) -
      this.moving(enemy, empty, enemyHand(tally), enemyLeft(tally), crowding)
    );
  }

  private placing(own: PointSet, enemy: PointSet, empty: PointSet, tally: Tally): Score {
    const board = this.board;
    const slides = countSlides(board, own, empty) - countSlides(board, enemy, empty);
    const tempo = ownHand(tally) > enemyHand(tally) ? 2 * PLACING_TEMPO : 0;
    const threats = millPoints(board, enemy) & empty;
    const danger = threats === 0 ? 0 : threats & (threats - 1) ? FORK : OPEN_MILL / 3;
    return SLIDE_WHILE_PLACING * slides + tempo - danger;
  }

  private moving(stones: PointSet, empty: PointSet, hand: number, left: number, crowding: number): Score {
    const board = this.board;
    const lined = millPoints(board, stones);
    const flies = left === this.fliesWith;
    const open = flies || hand > 0 ? lined & empty : slidingMillPoints(board, stones, empty);
    const mobility = flies ? MOBILITY_OF_FLYING : MOBILITY[countSlides(board, stones, empty) + 2 * hand];
    let score = (mobility * crowding) >> 4;
    if (open !== 0) score += open & (open - 1) ? FORK : OPEN_MILL;
    const closed = lined & stones;
    if (closed !== 0 && !flies) {
      score += CLOSED_MILL;
      if (open & neighbours(board, closed) && count(stones) >= 5) score += RUNNING_MILL;
    }
    return score;
  }
}
