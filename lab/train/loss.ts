import {
  DISTANCE_OUTPUT,
  firstOutput,
  LOSS_OUTPUT,
  ODDS_SCALE,
  WIN_OUTPUT,
} from '../../src/engine/network/heads.ts';
import { type Cell, verdictOf } from '../../src/solver/cell.ts';

const DISTANCE_WEIGHT = 0.25;

/** Adds up how a network fares, and turns its outputs into the gradient of its loss. */
export class Loss {
  total = 0;
  /** Answers that were on the wrong side of even odds. */
  wrong = 0;
  /** Summing the loss takes a logarithm that the gradient does not need. */
  private readonly measures: boolean;

  constructor(measures: boolean) {
    this.measures = measures;
  }

  /** Replaces one flying rule's outputs, in the tile that begins at `tile`. Returns the size of the gradient. */
  differentiate(
    outputs: Float32Array,
    tile: number,
    flying: boolean,
    cell: Cell,
    hasDistance: boolean,
  ): number {
    const at = tile + firstOutput(flying);
    const verdict = verdictOf(cell);
    const odds =
      this.crossEntropy(outputs, at + WIN_OUTPUT, verdict > 0) +
      this.crossEntropy(outputs, at + LOSS_OUTPUT, verdict < 0);
    const miss = hasDistance && verdict !== 0 ? outputs[at + DISTANCE_OUTPUT] - Math.log(cell) : 0;
    outputs[at + DISTANCE_OUTPUT] = 2 * DISTANCE_WEIGHT * miss;
    this.total += DISTANCE_WEIGHT * miss * miss;
    return odds + Math.abs(outputs[at + DISTANCE_OUTPUT]);
  }

  private crossEntropy(outputs: Float32Array, at: number, truth: boolean): number {
    const against = (truth ? -ODDS_SCALE : ODDS_SCALE) * outputs[at];
    const miss = 1 / (1 + Math.exp(-Math.max(against, -30)));
    if (this.measures) {
      this.total += Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against)));
      this.wrong += against > 0 ? 1 : 0;
    }
    outputs[at] = (truth ? -ODDS_SCALE : ODDS_SCALE) * miss;
    return ODDS_SCALE * miss;
  }
}
