import type { PointSet } from '../../rules/vocabulary.ts';
import type { Evaluator } from '../evaluator.ts';
import { DRAW, type Score } from '../score.ts';
import { enemyLeft, ownLeft, type Tally } from '../tally.ts';
import { distanceNetworkFor, LONGEST_DISTANCE, outputAt, ROOT_OUTPUT } from './heads.ts';
import { writeInputs } from './inputs.ts';
import type { Reading } from './reading.ts';
import { VALUE_BITS } from './shape.ts';

const LEAST_PROGRESS: Score = 2000;
const PER_STONE_TAKEN: Score = 2000;
const PER_TURN: Score = 50;

// Progress counts for nothing while a win is hopeless, and in full once it is likely. Along a long win the odds
// are often no better than that, so a player who waited for them to rise would shuffle.
const HOPELESS = outputAt(-2);
const LIKELY = outputAt(1);

/** Up to this a unit of log-odds still counts, as much as one turn. */
const SURE = outputAt(5);

/** Scores a decided game with flying by how soon the side ahead takes its next stone. */
export class Finishing implements Evaluator {
  readonly doubt = 14 * PER_TURN;
  readonly haste = PER_TURN;
  private readonly reading: Reading;

  constructor(reading: Reading) {
    this.reading = reading;
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const { reading } = this;
    reading.read(own, enemy, tally);
    const wins = reading.win > reading.loss;
    const odds = wins ? reading.win : reading.loss;
    if (odds <= HOPELESS) return DRAW;
    const taken = 9 - (wins ? enemyLeft(tally) : ownLeft(tally));
    const progress = LEAST_PROGRESS + PER_STONE_TAKEN * taken + this.nearness(own, enemy, tally);
    const belief = (Math.min(odds, LIKELY) - HOPELESS) / (LIKELY - HOPELESS);
    const safety = Math.max(Math.min(odds, SURE) - LIKELY, 0) / outputAt(1);
    const score = (belief * progress + safety * PER_TURN) | 0;
    return wins ? score : 0 - score;
  }

  /** Of the next capture. */
  private nearness(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const { kernel } = this.reading;
    writeInputs(own, enemy, tally, kernel.inputs, 0);
    kernel.run(distanceNetworkFor(Math.min(ownLeft(tally), enemyLeft(tally))));
    const root = Math.max(kernel.outputs[ROOT_OUTPUT], 0) / (1 << VALUE_BITS);
    return PER_TURN * Math.max(LONGEST_DISTANCE - root * root, 0);
  }
}
