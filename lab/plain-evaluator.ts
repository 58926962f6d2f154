import type { Evaluator } from '../src/engine/evaluator.ts';
import type { Score } from '../src/engine/score.ts';
import { enemyLeft, ownLeft, type Tally } from '../src/engine/tally.ts';
import { millPoints, neighbours } from '../src/rules/board.ts';
import { ALL_POINTS, count } from '../src/rules/points.ts';
import type { Random } from '../src/rules/random.ts';
import { VARIANTS } from '../src/rules/variants.ts';
import type { PointSet } from '../src/rules/vocabulary.ts';

const { board } = VARIANTS.nine;

/** A club player's judgement: stones, room to move and open lines, in proportions that differ from player to player. */
export class PlainEvaluator implements Evaluator {
  private readonly room: Score;
  private readonly openLine: Score;

  constructor(random: Random) {
    this.room = Math.floor(5 + 30 * random() ** 2);
    this.openLine = Math.floor(40 * random() ** 2);
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const empty = ALL_POINTS & ~(own | enemy);
    const room = count(neighbours(board, own) & empty) - count(neighbours(board, enemy) & empty);
    const lines = (millPoints(board, own) & empty ? 2 : 0) - (millPoints(board, enemy) & empty ? 1 : 0);
    return 100 * (ownLeft(tally) - enemyLeft(tally)) + this.room * room + this.openLine * lines;
  }
}
