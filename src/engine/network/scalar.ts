import type { Kernel } from './kernel.ts';
import {
  ACTIVE,
  INPUTS,
  OUTPUT_LAYER,
  PRODUCTS,
  SECOND_LAYER,
  THIRD_LAYER,
  TILE,
  VALUE_BITS,
  WEIGHT_BITS,
  WEIGHTS,
} from './shape.ts';

const LEAST = -32768;
const MOST = 32767;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** By a sum plus 256: what a saturating byte makes of it. */
const SATURATED = Int8Array.from({ length: 512 }, (_, index) => clamp(index - 256, -128, 127));

/** The kernel's twin in plain integers: slower, and the same to the last bit. */
export function scalarKernel(weights: Int16Array): Kernel {
  const inputs = new Int32Array(ACTIVE);
  const products = new Int16Array(PRODUCTS);
  const [seconds, thirds, outputs] = [0, 1, 2].map(() => new Int16Array(TILE));
  const sums = new Int32Array(TILE);

  function sumRows(tile: number): void {
    sums.fill(0);
    for (let active = 0; active < ACTIVE; active++) {
      const row = tile + inputs[active] * TILE;
      for (let unit = 0; unit < TILE; unit++) sums[unit] = SATURATED[256 + sums[unit] + weights[row + unit]];
    }
  }

  function applyLayer(
    layer: number,
    values: Int16Array,
    shift: number,
    least: number,
    out: Int16Array,
  ): void {
    sums.fill(0);
    for (let index = 0; index < values.length; index++) {
      if (values[index] === 0) continue;
      for (let unit = 0; unit < TILE; unit++)
        sums[unit] += values[index] * weights[layer + index * TILE + unit];
    }
    for (let unit = 0; unit < TILE; unit++) {
      const bias = weights[layer + values.length * TILE + unit] << (VALUE_BITS - WEIGHT_BITS);
      out[unit] = clamp(clamp(sums[unit] >> shift, LEAST, MOST) + bias, least, MOST);
    }
  }

  function run(network: number): void {
    const base = network * WEIGHTS;
    for (let first = 0; first < PRODUCTS; first += TILE) {
      sumRows(base + 2 * first * INPUTS);
      for (let unit = 0; unit < TILE; unit++) products[first + unit] = clamp(sums[unit], 0, 1 << WEIGHT_BITS);
      sumRows(base + (2 * first + TILE) * INPUTS);
      for (let unit = 0; unit < TILE; unit++)
        products[first + unit] *= clamp(sums[unit], 0, 1 << WEIGHT_BITS);
    }
    applyLayer(base + SECOND_LAYER, products, 3 * WEIGHT_BITS - VALUE_BITS, 0, seconds);
    applyLayer(base + THIRD_LAYER, seconds, WEIGHT_BITS, 0, thirds);
    applyLayer(base + OUTPUT_LAYER, thirds, WEIGHT_BITS, LEAST, outputs);
  }

  return { inputs, outputs, run };
}
