import { LINE_INPUTS, writeInputs } from '../../src/engine/network/inputs.ts';
import {
  ACTIVE,
  FIRST_TILES,
  INPUTS,
  OUTPUT_LAYER,
  PRODUCTS,
  SECOND_LAYER,
  THIRD_LAYER,
  TILE,
  WEIGHT_BITS,
  WEIGHTS,
} from '../../src/engine/network/shape.ts';
import type { Random } from '../../src/rules/random.ts';
import { loadArithmetic, PASS, type Region } from './arithmetic.ts';
import type { Loss } from './loss.ts';
import { enemyAt, ownAt, type Samples, tallyAt } from './samples.ts';

/** A sample whose gradient is smaller than this is learnt from less often, and then counts for more. */
const TELLING_GRADIENT = 2;
const RAREST = 1 / 32;

/** The part of the architecture that a network uses. The rest has no weights, so it stays 0, as do its gradients. */
export interface Width {
  /** Of the first layer; an even number. */
  readonly tiles: number;
  readonly outputs: number;
}

export const FULL_WIDTH: Width = { tiles: FIRST_TILES, outputs: 6 };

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

  private readonly width: Width;

  /** It starts from random weights, or from those of another network as they are shipped. */
  constructor(random: Random, width = FULL_WIDTH, parent?: ArrayLike<number>) {
    this.width = width;
    this.weights.set(
      Float32Array.from({ length: WEIGHTS }, (_, index) => {
        const initial = initialWeight(width, index, 2 * random() - 1);
        const isUnused = index >= OUTPUT_LAYER && initial === 0;
        return parent && !isUnused ? parent[index] / (1 << WEIGHT_BITS) : initial;
      }),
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
    this.kernel.forward(this.network, length, this.width.tiles);
  }

  /** Adds the samples' gradient to `gradients`: exactly, or with `random` by skipping most of the easy ones. */
  learn(samples: Samples, length: number, loss: Loss, random?: Random): void {
    const { outputs } = this;
    let chosen = 0;
    this.forward(samples, length);
    for (let index = 0; index < length; index++) {
      const size = loss.differentiate(this.outputs, samples, index);
      const chance = random ? Math.min(Math.max(size / TELLING_GRADIENT, RAREST), 1) : 1;
      if (random && random() >= chance) continue;
      for (let at = TILE * index; at < TILE * index + this.width.outputs; at++) outputs[at] /= chance;
      this.chosen[chosen++] = index;
    }
    this.kernel.backward(this.network, chosen, this.width.tiles);
  }

  judge(samples: Samples, length: number, loss: Loss): void {
    this.forward(samples, length);
    for (let index = 0; index < length; index++) loss.differentiate(this.outputs, samples, index);
  }

  /** With `rounds`, the passes from now on see the weights as they will be shipped. */
  optimise(rate: number, decay: number, rounds: boolean): void {
    this.kernel.optimise(this.network, rate, decay, rounds ? 1 : 0);
  }
}

/** `noise` is between -1 and 1. The first layer's sums start inside the range in which they are not clamped. */
function initialWeight({ tiles, outputs }: Width, index: number, noise: number): number {
  if (index >= OUTPUT_LAYER) return index % TILE < outputs ? 0.15 * noise : 0;
  if (index >= THIRD_LAYER) return 0.35 * noise;
  if (index >= SECOND_LAYER) {
    const product = Math.floor((index - SECOND_LAYER) / TILE);
    return product < (tiles * TILE) / 2 || product === PRODUCTS ? 0.2 * noise : 0;
  }
  const row = Math.floor(index / TILE);
  return row < tiles * INPUTS && row % INPUTS < LINE_INPUTS ? 0.02 + 0.12 * noise : 0;
}
