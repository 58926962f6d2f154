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
import { distanceOf, verdictOf } from '../../src/solver/cell.ts';
import { cellOf, leftAt, type Samples, weightAt } from './samples.ts';

const DISTANCE_WEIGHT = 0.25;

/** Adds up how a network fares, and turns its outputs into the gradient of its loss. */
export interface Loss {
  readonly total: number;
  /** Replaces the outputs for one sample, which fill the tile of its index. Returns the size of the gradient. */
  differentiate(outputs: Float32Array, samples: Samples, index: number): number;
  /** How the network has fared on so many samples. */
  describe(samples: number): string;
}

/** Cross-entropy for the result and squared error for the distance, under each of the flying rules given. */
export class ResultLoss implements Loss {
  total = 0;
  private answers = 0;
  /** Answers that were on the wrong side of even odds. */
  private wrong = 0;
  /** Summing the loss takes a logarithm that the gradient does not need. */
  private readonly measures: boolean;
  private readonly flyingRules: readonly boolean[];

  constructor(measures: boolean, flyingRules: readonly boolean[] = [true, false]) {
    this.measures = measures;
    this.flyingRules = flyingRules;
  }

  differentiate(outputs: Float32Array, samples: Samples, index: number): number {
    const weight = weightAt(samples, index);
    let size = 0;
    for (const flying of this.flyingRules) {
      const at = TILE * index + firstOutput(flying);
      const cell = cellOf(samples, index, flying);
      const verdict = verdictOf(cell);
      const hasDistance = leftAt(samples, index) === 0 && verdict !== 0;
      const miss = hasDistance ? outputs[at + DISTANCE_OUTPUT] - Math.log(cell) : 0;
      outputs[at + DISTANCE_OUTPUT] = 2 * weight * DISTANCE_WEIGHT * miss;
      this.total += weight * DISTANCE_WEIGHT * miss * miss;
      this.answers += weight;
      size +=
        this.crossEntropy(outputs, at + WIN_OUTPUT, verdict > 0, weight) +
        this.crossEntropy(outputs, at + LOSS_OUTPUT, verdict < 0, weight) +
        Math.abs(outputs[at + DISTANCE_OUTPUT]);
    }
    return size;
  }

  describe(): string {
    const { total, wrong, answers } = this;
    return `loss ${(total / answers).toFixed(4)}, ${((100 * wrong) / answers).toFixed(2)}% wrong`;
  }

  private crossEntropy(outputs: Float32Array, at: number, truth: boolean, weight: number): number {
    const against = (truth ? -ODDS_SCALE : ODDS_SCALE) * outputs[at];
    const miss = weight / (1 + Math.exp(-Math.max(against, -30)));
    if (this.measures) {
      this.total += weight * (Math.max(against, 0) + Math.log1p(Math.exp(-Math.abs(against))));
      this.wrong += against > 0 ? weight : 0;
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
