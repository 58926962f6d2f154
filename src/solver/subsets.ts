import { count, lowestIndex } from '../rules/points.ts';
import type { PointSet } from '../rules/vocabulary.ts';

/**
 * A subset of the free points with the gaps closed: bit `i` stands for the `i`th free point. The middle square
 * comes first, then the inner and the outer one, because no symmetry moves a point out of the middle square.
 */
export type Packed = number;

export function choose(n: number, k: number): number {
  return k === 0 ? 1 : Math.round((choose(n - 1, k - 1) * n) / k);
}

/** Every subset of `size` of the lowest `width` bits, in rising order. */
export function subsets(width: number, size: number): Int32Array {
  const all = new Int32Array(choose(width, size));
  for (let at = 0, set = (1 << size) - 1; at < all.length; at++) {
    all[at] = set;
    const carried = set + (set & -set);
    set = carried | (((set ^ carried) >> 2) >> lowestIndex(set));
  }
  return all;
}

const BIT_COUNTS = Uint8Array.from({ length: 4096 }, (_, bits) => count(bits));

/** What twelve bits add to a rank, by how many set bits lie below them: first the low half, then the high. */
const RANK_PARTS = new Int32Array(14 << 12);
for (let part = 0; part < 14; part++) {
  const [offset, below] = part === 0 ? [0, 0] : [12, part - 1];
  for (let bits = 1; bits < 4096; bits++) {
    const top = 31 - Math.clz32(bits);
    const rest = RANK_PARTS[(part << 12) | (bits ^ (1 << top))];
    RANK_PARTS[(part << 12) | bits] = rest + choose(offset + top, below + BIT_COUNTS[bits]);
  }
}

/** A set's place among the sets of its size, in rising order. */
export function rankOf(set: number): number {
  return RANK_PARTS[set & 4095] + RANK_PARTS[((BIT_COUNTS[set & 4095] + 1) << 12) | (set >> 12)];
}

/** Indexed by a byte of free points times 256, plus a byte of stones or of packed stones. */
const PACK_BYTE = new Uint8Array(1 << 16);
const UNPACK_BYTE = new Uint8Array(1 << 16);
for (let free = 0; free < 256; free++) {
  for (
    let packed = 0, stones = 0;
    packed < 1 << BIT_COUNTS[free];
    packed++, stones = (stones - free) & free
  ) {
    PACK_BYTE[(free << 8) | stones] = packed;
    UNPACK_BYTE[(free << 8) | packed] = stones;
  }
}

/** `stones` must be among the `free` points. */
export function pack(free: PointSet, stones: PointSet): Packed {
  const middle = PACK_BYTE[(free & 0xff00) | ((stones >> 8) & 255)];
  const inner = PACK_BYTE[((free >> 16) << 8) | (stones >> 16)];
  const outer = PACK_BYTE[((free & 255) << 8) | (stones & 255)];
  return middle | ((inner | (outer << BIT_COUNTS[free >> 16])) << BIT_COUNTS[(free >> 8) & 255]);
}

/** Unpacks the first `length` of `packed` into `out`, from `start` on. */
export function unpackAll(
  free: PointSet,
  packed: Int32Array,
  length: number,
  out: Int32Array,
  start = 0,
): void {
  const middleWidth = count(free & 0xff00);
  const innerWidth = count(free >> 16);
  const middleMask = (1 << middleWidth) - 1;
  const innerMask = (1 << innerWidth) - 1;
  for (let at = 0; at < length; at++) {
    const rest = packed[at] >> middleWidth;
    out[start + at] =
      (UNPACK_BYTE[(free & 0xff00) | (packed[at] & middleMask)] << 8) |
      (UNPACK_BYTE[((free >> 16) << 8) | (rest & innerMask)] << 16) |
      UNPACK_BYTE[((free & 255) << 8) | (rest >> innerWidth)];
  }
}
