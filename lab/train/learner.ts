import { LINE_INPUTS, writeInputs } from '../../src/engine/network/inputs.ts';
import {
  ACTIVE,
  INPUTS,
  OUTPUT_LAYER,
  SECOND_LAYER,
  THIRD_LAYER,
  TILE,
  WEIGHTS,
} from '../../src/engine/network/shape.ts';
import type { Random } from '../../src/rules/random.ts';
import { loadArithmetic, PASS, type Region } from './arithmetic.ts';
import type { Loss } from './loss.ts';
import { cellOf, enemyAt, leftAt, ownAt, type Samples, tallyAt } from './samples.ts';

/** The others have no weights, so they stay 0, and so do their gradients. */
const USED_OUTPUTS = 6;

/** A sample whose gradient is smaller than this is learnt from less often, and then counts for more. */
const TELLING_GRADIENT = 2;
const RAREST = 1 / 32;

/** One network in training. It takes up to `PASS` samples at a time. */
export class Learner {
  private readonly kernel = loadArithmetic();
  private readonly network = this.kernel.create();
  private readonly inputs = new Int32Array(this.network, this.kernel.inputs, ACTIVE * PASS);
  private readonly chosen = new Int32Array(this.network, this.kernel.chosen, PASS);
  private readonly outputs = new Float32Array(this.network, this.kernel.outputs, TILE * PASS);
  readonly weights = this.perWeight('weights');
  readonly gradients = this.perWeight('gradients');
  /** All that a checkpoint has to keep. */
  readonly state = [
    this.weights,
    this.perWeight('exact'),
    this.perWeight('means'),
    this.perWeight('squares'),
  ];

  constructor(random: Random) {
    this.weights.set(
      Float32Array.from({ length: WEIGHTS }, (_, index) => initialWeight(index, 2 * random() - 1)),
    );
    this.perWeight('exact').set(this.weights);
  }

  private perWeight(region: Region): Float32Array {
    return new Float32Array(this.network, this.kernel[region], WEIGHTS);
  }

  private forward(samples: Samples, length: number): void {
    for (let index = 0; index < length; index++) {
      writeInputs(
        ownAt(samples, index),
        enemyAt(samples, index),
        tallyAt(samples, index),
        this.inputs,
        ACTIVE * index,
      );
    }
    this.kernel.forward(this.network, length);
  }

  /** Adds the samples' gradient to `gradients`: exactly, or with `random` by skipping most of the easy ones. */
  learn(samples: Samples, length: number, loss: Loss, random?: Random): void {
    const { outputs } = this;
    let chosen = 0;
    this.forward(samples, length);
    for (let index = 0; index < length; index++) {
      const size = this.differentiate(samples, index, loss);
      const chance = random ? Math.min(Math.max(size / TELLING_GRADIENT, RAREST), 1) : 1;
      if (random && random() >= chance) continue;
      for (let at = TILE * index; at < TILE * index + USED_OUTPUTS; at++) outputs[at] /= chance;
      this.chosen[chosen++] = index;
    }
    this.kernel.backward(this.network, chosen);
  }

  judge(samples: Samples, length: number, loss: Loss): void {
    this.forward(samples, length);
    for (let index = 0; index < length; index++) this.differentiate(samples, index, loss);
  }

  /** With `rounds`, the passes from now on see the weights as they will be shipped. */
  optimise(rate: number, decay: number, rounds: boolean): void {
    this.kernel.optimise(this.network, rate, decay, rounds ? 1 : 0);
  }

  private differentiate(samples: Samples, index: number, loss: Loss): number {
    const hasDistance = leftAt(samples, index) === 0;
    return (
      loss.differentiate(this.outputs, TILE * index, true, cellOf(samples, index, true), hasDistance) +
      loss.differentiate(this.outputs, TILE * index, false, cellOf(samples, index, false), hasDistance)
    );
  }
}

/** `noise` is between -1 and 1. The first layer's sums start inside the range in which they are not clamped. */
function initialWeight(index: number, noise: number): number {
  if (index >= OUTPUT_LAYER) return index % TILE < USED_OUTPUTS ? 0.15 * noise : 0;
  if (index >= THIRD_LAYER) return 0.35 * noise;
  if (index >= SECOND_LAYER) return 0.2 * noise;
  return Math.floor(index / TILE) % INPUTS < LINE_INPUTS ? 0.02 + 0.12 * noise : 0;
}
