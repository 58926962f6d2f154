import {
  DISTANCE_OUTPUT,
  firstOutput,
  LONGEST_DISTANCE,
  LOSS_OUTPUT,
  ODDS_SCALE,
  ROOT_OUTPUT,
  WIN_OUTPUT,
} from '../../src/engine/network/heads.ts';
import { TILE } from '../../src/engine/network/shape.ts';
import { type Cell, distanceOf, verdictOf } from '../../src/solver/cell.ts';
import { cellOf, leftAt, type Samples } from './samples.ts';

const DISTANCE_WEIGHT = 0.25;

/** Adds up how a network fares, and turns its outputs into the gradient of its loss. */
export interface Loss {
  readonly total: number;
  /** Replaces the outputs for one sample, which fill the tile of its index. Returns the size of the gradient. */
  differentiate(outputs: Float32Array, samples: Samples, index: number): number;
  /** How the network has fared on so many samples. */
  describe(samples: number): string;
}

/** For the network of a stage: cross-entropy for the result and squared error for the distance, under both rules. */
export class ResultLoss implements Loss {
  total = 0;
  /** Answers that were on the wrong side of even odds. */
  private wrong = 0;
  /** Summing the loss takes a logarithm that the gradient does not need. */
  private readonly measures: boolean;

  constructor(measures: boolean) {
    this.measures = measures;
  }

  differentiate(outputs: Float32Array, samples: Samples, index: number): number {
    const hasDistance = leftAt(samples, index) === 0;
    return (
      this.underRule(outputs, TILE * index, true, cellOf(samples, index, true), hasDistance) +
      this.underRule(outputs, TILE * index, false, cellOf(samples, index, false), hasDistance)
    );
  }

  describe(samples: number): string {
    const answers = 2 * samples;
    return `loss ${(this.total / answers).toFixed(4)}, ${((100 * this.wrong) / answers).toFixed(2)}% wrong`;
  }

  private underRule(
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

/** For the ending network: the squared error of the distance's root. */
export class DistanceLoss implements Loss {
  total = 0;

  differentiate(outputs: Float32Array, samples: Samples, index: number): number {
    const at = TILE * index + ROOT_OUTPUT;
    const miss =
      outputs[at] - Math.sqrt(Math.min(distanceOf(cellOf(samples, index, true)), LONGEST_DISTANCE));
    this.total += 2 * miss * miss;
    outputs[at] = 4 * miss;
    return Math.abs(outputs[at]);
  }

  describe(samples: number): string {
    return `root of the distance off by ${Math.sqrt(this.total / 2 / samples).toFixed(3)}`;
  }
}
