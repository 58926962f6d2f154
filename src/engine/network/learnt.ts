import type { PointSet } from '../../rules/vocabulary.ts';
import type { Evaluator } from '../evaluator.ts';
import type { Score } from '../score.ts';
import { enemyLeft, ownLeft, placementsLeft, type Tally } from '../tally.ts';
import { ODDS_SCALE, outputAt } from './heads.ts';
import type { Reading } from './reading.ts';
import { VALUE_BITS } from './shape.ts';

/** What one unit of log-odds is worth while the result is in doubt, and once it is all but sure. */
export const PER_LOG_ODDS = 400;
const PER_LOG_ODDS_WHEN_SURE = 40;
const SURE = 5;

/** Progress in a game that is surely won: a stone taken outweighs any distance to the next capture. */
const PER_STONE_TAKEN = 900;
const PER_LOG_DISTANCE = 200;
const LONGEST_LOG_DISTANCE = 5;

const REACH = 1023;

/** Longer odds than these add no pressure. */
const REMOTE = REACH + outputAt(-8);
const LOG_ODDS_BITS = Math.log2(outputAt(1));

function byOutput(value: (logOdds: number) => number): Int16Array {
  const logOddsAt = (index: number) => ((index - REACH) * ODDS_SCALE) / (1 << VALUE_BITS);
  return Int16Array.from({ length: 2 * REACH + 1 }, (_, index) => Math.round(value(logOddsAt(index))));
}

function softPlus(value: number): number {
  return Math.log1p(Math.exp(value));
}

/** Next to nothing for an unlikely win, and rising with the log-odds for a likely one. */
const WORTH = byOutput(
  (odds) => PER_LOG_ODDS * softPlus(odds) - (PER_LOG_ODDS - PER_LOG_ODDS_WHEN_SURE) * softPlus(odds - SURE),
);

/** Out of 256: how much progress counts. */
const CERTAINTY = byOutput((odds) => 256 / (1 + Math.exp(1.5 * (SURE - 1 - odds))));

/** Scores a position of the standard game by the networks' odds of a win and of a loss. */
export class Learnt implements Evaluator {
  readonly doubt = 0.8 * PER_LOG_ODDS;
  private readonly reading: Reading;
  private readonly pressure: Score;

  /** `pressure` is what a unit of log-odds is worth besides. It tells a draw that is nearly won from a dead one. */
  constructor(reading: Reading, pressure: Score = 0) {
    this.reading = reading;
    this.pressure = pressure;
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const { reading } = this;
    reading.read(own, enemy, tally);
    const win = Math.min(Math.max(reading.win, -REACH), REACH) + REACH;
    const loss = Math.min(Math.max(reading.loss, -REACH), REACH) + REACH;
    // While placing the distance is unknown, and a middling one is assumed.
    const distance = placementsLeft(tally) > 0 ? 2 << VALUE_BITS : Math.max(reading.distance, 0);
    const nearness =
      (PER_LOG_DISTANCE * Math.max((LONGEST_LOG_DISTANCE << VALUE_BITS) - distance, 0)) >> VALUE_BITS;
    const ahead = CERTAINTY[win] * (nearness + PER_STONE_TAKEN * (9 - enemyLeft(tally)));
    const behind = CERTAINTY[loss] * (nearness + PER_STONE_TAKEN * (9 - ownLeft(tally)));
    const edge = Math.max(win, REMOTE) - Math.max(loss, REMOTE);
    return (
      WORTH[win] - WORTH[loss] + (ahead >> 8) - (behind >> 8) + ((this.pressure * edge) >> LOG_ODDS_BITS)
    );
  }
}
