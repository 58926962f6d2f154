import {
  BUCKET_SLOTS,
  farPicks,
  firstSlotOf,
  hashOf,
  nearPicks,
  parityAt,
  SKIP_BITS,
  skipWords,
  slotWords,
  WIDTH,
} from '../../src/engine/exact/ribbon.ts';
import { lowestIndex } from '../../src/rules/points.ts';

/** A layer is offered more keys than it has slots, so that hardly a slot stays unused. */
const KEYS_PER_BUCKET = 545;

function packBytes(bytes: Uint8Array): Int32Array {
  const words = new Int32Array(Math.ceil(bytes.length / 4));
  for (let index = 0; index < bytes.length; index++) words[index >> 2] |= bytes[index] << ((index & 3) << 3);
  return words;
}

/** Equations over bits, brought into echelon form as they arrive: each slot leads at most one. */
class Equations {
  private readonly near: Int32Array;
  private readonly far: Int32Array;
  private readonly bits: Uint8Array;

  constructor(slots: number) {
    this.near = new Int32Array(slots);
    this.far = new Int32Array(slots);
    this.bits = new Uint8Array(slots);
  }

  /** The slot that the equation came to lead; `null` if it depends on the others. */
  add(slot: number, near: number, far: number, bit: number): number | null {
    while (this.near[slot] !== 0) {
      near ^= this.near[slot];
      far ^= this.far[slot];
      bit ^= this.bits[slot];
      if (near === 0) {
        if (far === 0) return null;
        [slot, near, far] = [slot + 32, far, 0];
      }
      const shift = lowestIndex(near);
      slot += shift;
      near = (near >>> shift) | ((far << 1) << (31 - shift));
      far = (far >>> shift) | 0;
    }
    this.near[slot] = near;
    this.far[slot] = far;
    this.bits[slot] = bit;
    return slot;
  }

  /** Only the latest equations may go, since later ones are reduced by earlier ones. */
  remove(slot: number): void {
    this.near[slot] = this.far[slot] = this.bits[slot] = 0;
  }

  solve(words: Int32Array): Int32Array {
    for (let slot = this.near.length - 1; slot >= 0; slot--) {
      const bit = this.bits[slot] ^ parityAt(words, 0, slot, this.near[slot], this.far[slot]);
      words[slot >> 5] |= bit << (slot & 31);
    }
    return words;
  }
}

/** Collects distinct keys with their bits, and makes the words that `readRibbon` reads. */
export class RibbonMaker {
  private readonly lows: number[] = [];
  private readonly highs: number[] = [];
  private readonly bits: number[] = [];

  add(low: number, high: number, bit: number): void {
    this.lows.push(low);
    this.highs.push(high);
    this.bits.push(bit);
  }

  make(layer = 0): Int32Array {
    const { lows, highs, bits } = this;
    if (lows.length === 0) return new Int32Array(0);
    const buckets = Math.ceil(lows.length / KEYS_PER_BUCKET);
    const equations = new Equations(buckets * BUCKET_SLOTS + WIDTH);
    const skips = new Uint8Array(buckets);
    const rest = new RibbonMaker();
    const { firsts, nexts } = this.listsByGroup(layer, buckets);
    const groups = BUCKET_SLOTS >> SKIP_BITS;

    for (let bucket = 0; bucket < buckets; bucket++) {
      // From the bucket's end, since its start is where the bucket before has spilled over.
      for (let group = groups - 1; group >= 0; group--) {
        const first = firsts[bucket * groups + group];
        const led: number[] = [];
        for (let key = first; key >= 0 && skips[bucket] === 0; key = nexts[key]) {
          const hash = hashOf(lows[key], highs[key], layer);
          const [near, far] = [nearPicks(hash, highs[key]), farPicks(hash, lows[key])];
          const slot = equations.add(firstSlotOf(hash, buckets), near, far, bits[key]);
          if (slot === null) skips[bucket] = group + 1;
          else led.push(slot);
        }
        if (skips[bucket] === 0) continue;
        for (const slot of led) equations.remove(slot);
        for (let key = first; key >= 0; key = nexts[key]) rest.add(lows[key], highs[key], bits[key]);
      }
    }

    const slotsAt = 1 + skipWords(buckets);
    const nextAt = slotsAt + slotWords(buckets);
    const next = rest.make(layer + 1);
    const words = new Int32Array(nextAt + next.length);
    words[0] = buckets;
    words.set(packBytes(skips), 1);
    words.set(equations.solve(new Int32Array(slotWords(buckets))), slotsAt);
    words.set(next, nextAt);
    return words;
  }

  /** The keys of each group of first slots that is skipped as one, as linked lists that end in -1. */
  private listsByGroup(layer: number, buckets: number): { firsts: Int32Array; nexts: Int32Array } {
    const firsts = new Int32Array((buckets * BUCKET_SLOTS) >> SKIP_BITS).fill(-1);
    const nexts = new Int32Array(this.lows.length);
    this.lows.forEach((low, key) => {
      const group = firstSlotOf(hashOf(low, this.highs[key], layer), buckets) >> SKIP_BITS;
      nexts[key] = firsts[group];
      firsts[group] = key;
    });
    return { firsts, nexts };
  }
}
