// AssemblyScript: a network's arithmetic in 16-bit vectors. `npm run kernel` compiles it into kernel-binary.ts.
// scalar.ts must give the same numbers.
import {
  ACTIVE,
  FIRST_TILES,
  INPUTS,
  OUTPUT_LAYER,
  PRODUCTS,
  SECOND_LAYER,
  THIRD_LAYER,
  TILE,
  VALUE_BITS,
  WEIGHT_BITS,
  WEIGHTS,
} from './shape';

const ROW_BYTES = 2 * TILE;
const TILE_BYTES = INPUTS * ROW_BYTES;

/** Room for a network for each stage. The caller writes 16-bit weights in their stored order. */
export const networks = memory.data(3 * 2 * WEIGHTS, 64);
export const inputs = memory.data(4 * ACTIVE, 16);
export const outputs = memory.data(ROW_BYTES, 16);
const products = memory.data(2 * PRODUCTS, 16);
const seconds = memory.data(ROW_BYTES, 16);
const thirds = memory.data(ROW_BYTES, 16);

/** Interleaves the rows of each pair of inputs, as the dot-product instruction wants them. */
function interleave(layer: usize, length: i32): void {
  for (let pair = layer; pair < layer + length * ROW_BYTES; pair += 2 * ROW_BYTES) {
    memory.copy(products, pair, 2 * ROW_BYTES);
    for (let unit = 0; unit < TILE; unit++) {
      store<i16>(pair + 4 * unit, load<i16>(products + 2 * unit));
      store<i16>(pair + 4 * unit + 2, load<i16>(products + ROW_BYTES + 2 * unit));
    }
  }
}

/** Call once for each network, after writing its weights. */
export function prepare(network: i32): void {
  const base = networks + 2 * WEIGHTS * network;
  interleave(base + 2 * SECOND_LAYER, PRODUCTS);
  interleave(base + 2 * THIRD_LAYER, TILE);
  interleave(base + 2 * OUTPUT_LAYER, TILE);
}

function product(left: v128, right: v128): v128 {
  const zero = i16x8.splat(0);
  const one = i16x8.shl(i16x8.splat(1), WEIGHT_BITS);
  return i16x8.mul(i16x8.min_s(i16x8.max_s(left, zero), one), i16x8.min_s(i16x8.max_s(right, zero), one));
}

function multiplyTiles(tiles: usize, out: usize): void {
  let a = i16x8.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let active = 0; active < 4 * ACTIVE; active += 4) {
    const row = tiles + ROW_BYTES * load<i32>(inputs + active);
    a = i16x8.add(a, v128.load(row));
    b = i16x8.add(b, v128.load(row, 16));
    c = i16x8.add(c, v128.load(row, 32));
    d = i16x8.add(d, v128.load(row, 48));
    e = i16x8.add(e, v128.load(row, TILE_BYTES));
    f = i16x8.add(f, v128.load(row, TILE_BYTES + 16));
    g = i16x8.add(g, v128.load(row, TILE_BYTES + 32));
    h = i16x8.add(h, v128.load(row, TILE_BYTES + 48));
  }
  v128.store(out, product(a, e));
  v128.store(out, product(b, f), 16);
  v128.store(out, product(c, g), 32);
  v128.store(out, product(d, h), 48);
}

/** One bit for each of 16 pairs of values: whether either is above zero. */
function livePairs(values: usize): i32 {
  const zero = i16x8.splat(0);
  const low = i16x8.narrow_i32x4_s(
    i32x4.gt_s(v128.load(values), zero),
    i32x4.gt_s(v128.load(values, 16), zero),
  );
  const high = i16x8.narrow_i32x4_s(
    i32x4.gt_s(v128.load(values, 32), zero),
    i32x4.gt_s(v128.load(values, 48), zero),
  );
  return i8x16.bitmask(i8x16.narrow_i16x8_s(low, high));
}

function storeUnits(out: usize, biases: usize, low: v128, high: v128, shift: i32, floor: v128): void {
  const sums = i16x8.narrow_i32x4_s(i32x4.shr_s(low, shift), i32x4.shr_s(high, shift));
  v128.store(
    out,
    i16x8.max_s(i16x8.add_sat_s(sums, i16x8.shl(v128.load(biases), VALUE_BITS - WEIGHT_BITS)), floor),
  );
}

function applyLayer(layer: usize, values: usize, length: i32, shift: i32, least: i16, out: usize): void {
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let e = a;
  let f = a;
  let g = a;
  let h = a;
  for (let first = 0; first < length; first += 4 * TILE) {
    let live: u64 = 0;
    for (let tile = 0; tile < 4 && first + tile * TILE < length; tile++) {
      live |= (livePairs(values + 2 * first + tile * ROW_BYTES) as u64) << (16 * tile);
    }
    for (; live !== 0; live &= live - 1) {
      const index = first + 2 * (ctz(live) as i32);
      const pair = v128.load32_splat(values + 2 * index);
      const row = layer + index * ROW_BYTES;
      a = i32x4.add(a, i32x4.dot_i16x8_s(pair, v128.load(row)));
      b = i32x4.add(b, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
      c = i32x4.add(c, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
      d = i32x4.add(d, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
      e = i32x4.add(e, i32x4.dot_i16x8_s(pair, v128.load(row, 64)));
      f = i32x4.add(f, i32x4.dot_i16x8_s(pair, v128.load(row, 80)));
      g = i32x4.add(g, i32x4.dot_i16x8_s(pair, v128.load(row, 96)));
      h = i32x4.add(h, i32x4.dot_i16x8_s(pair, v128.load(row, 112)));
    }
  }
  const biases = layer + length * ROW_BYTES;
  const floor = i16x8.splat(least);
  storeUnits(out, biases, a, b, shift, floor);
  storeUnits(out + 16, biases + 16, c, d, shift, floor);
  storeUnits(out + 32, biases + 32, e, f, shift, floor);
  storeUnits(out + 48, biases + 48, g, h, shift, floor);
}

export function run(network: i32): void {
  const base = networks + 2 * WEIGHTS * network;
  for (let tile = 0; tile < FIRST_TILES; tile += 2)
    multiplyTiles(base + tile * TILE_BYTES, products + tile * TILE);
  applyLayer(base + 2 * SECOND_LAYER, products, PRODUCTS, 3 * WEIGHT_BITS - VALUE_BITS, 0, seconds);
  applyLayer(base + 2 * THIRD_LAYER, seconds, TILE, WEIGHT_BITS, 0, thirds);
  applyLayer(base + 2 * OUTPUT_LAYER, thirds, TILE, WEIGHT_BITS, i16.MIN_VALUE, outputs);
}
