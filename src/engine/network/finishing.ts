import type { PointSet } from '../../rules/vocabulary.ts';
import type { Evaluator } from '../evaluator.ts';
import { DRAW, type Score } from '../score.ts';
import { enemyLeft, ownLeft, type Tally } from '../tally.ts';
import {
  ENDING,
  LONGEST_DISTANCE,
  LOSS_OUTPUT,
  ODDS_SCALE,
  ROOT_OUTPUT,
  stageIndex,
  WIN_OUTPUT,
} from './heads.ts';
import { writeInputs } from './inputs.ts';
import type { Kernel } from './kernel.ts';
import { VALUE_BITS } from './shape.ts';

const MOVING = stageIndex(0);

const LEAST_PROGRESS: Score = 2000;
const PER_STONE_TAKEN: Score = 2000;
const PER_TURN: Score = 50;

function outputAt(logOdds: number): number {
  return (logOdds << VALUE_BITS) / ODDS_SCALE;
}

// Progress counts for nothing while a win is hopeless, and in full once it is likely. Along a long win the odds
// are often no better than that, so a player who waited for them to rise would shuffle.
const HOPELESS = outputAt(-2);
const LIKELY = outputAt(1);

/** Up to this a unit of log-odds still counts, as much as one turn. */
const SURE = outputAt(5);

/** Scores an ending with flying by how soon the side ahead takes its next stone. */
export class Finishing implements Evaluator {
  readonly doubt = 14 * PER_TURN;
  readonly haste = PER_TURN;
  private readonly kernel: Kernel;

  constructor(kernel: Kernel) {
    this.kernel = kernel;
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const { kernel } = this;
    writeInputs(own, enemy, tally, kernel.inputs, 0);
    kernel.run(MOVING);
    const wins = kernel.outputs[WIN_OUTPUT] > kernel.outputs[LOSS_OUTPUT];
    const odds = kernel.outputs[wins ? WIN_OUTPUT : LOSS_OUTPUT];
    if (odds <= HOPELESS) return DRAW;
    const taken = 9 - (wins ? enemyLeft(tally) : ownLeft(tally));
    const progress = LEAST_PROGRESS + PER_STONE_TAKEN * taken + this.nearness();
    const belief = (Math.min(odds, LIKELY) - HOPELESS) / (LIKELY - HOPELESS);
    const safety = Math.max(Math.min(odds, SURE) - LIKELY, 0) / outputAt(1);
    const score = (belief * progress + safety * PER_TURN) | 0;
    return wins ? score : 0 - score;
  }

  /** Of the next capture, in the position whose inputs the kernel holds. */
  private nearness(): Score {
    this.kernel.run(ENDING);
    const root = Math.max(this.kernel.outputs[ROOT_OUTPUT], 0) / (1 << VALUE_BITS);
    return PER_TURN * Math.max(LONGEST_DISTANCE - root * root, 0);
  }
}
