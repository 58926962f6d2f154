import { scramble } from '../../rules/random.ts';

// A ribbon gives back one bit for each of a known set of keys, in little more than one bit a key, because it does
// not hold the keys (Dillinger, Hübschle-Schneider, Sanders and Walzer, "Fast succinct retrieval and approximate
// membership using ribbon", 2022). A key picks some of 64 adjacent slots, and its bit is their parity. The slots
// are a solution of all these equations. Keys whose equations found no room are left to the next layer.

export const BUCKET_SLOTS = 512;
export const WIDTH = 64;

/** Each bucket has a byte that says how many of its first slots, in fours, leave their keys to the next layer. */
export const SKIP_BITS = 2;

/** A key is two 32-bit numbers, `low` and `high`. Every layer hashes it anew. */
export function hashOf(low: number, high: number, layer: number): number {
  return scramble(low ^ scramble(high + Math.imul(layer + 1, 0x9e3779b9)));
}

export function firstSlotOf(hash: number, buckets: number): number {
  return (hash >>> 1) % (buckets * BUCKET_SLOTS);
}

/** Which of its first 32 slots a key picks. The very first is always among them. */
export function nearPicks(hash: number, high: number): number {
  return scramble(hash + high) | 1;
}

export function farPicks(hash: number, low: number): number {
  return scramble(~hash + low);
}

/** The parity of the picked slots. They lie in `words` from `at` on. */
export function parityAt(words: Int32Array, at: number, slot: number, near: number, far: number): number {
  const word = at + (slot >> 5);
  const shift = slot & 31;
  let bits =
    (((words[word] >>> shift) | ((words[word + 1] << 1) << (31 - shift))) & near) ^
    (((words[word + 1] >>> shift) | ((words[word + 2] << 1) << (31 - shift))) & far);
  bits ^= bits >>> 16;
  bits ^= bits >>> 8;
  return (0x6996 >> ((bits ^ (bits >>> 4)) & 15)) & 1;
}

/** Bytes are packed four to a word, the first lowest. */
function byteAt(words: Int32Array, at: number, index: number): number {
  return (words[at + (index >> 2)] >>> ((index & 3) << 3)) & 255;
}

export function skipWords(buckets: number): number {
  return (buckets + 3) >> 2;
}

export function slotWords(buckets: number): number {
  return (buckets * BUCKET_SLOTS + WIDTH) >> 5;
}

/** Each layer is its count of buckets, their skips and their slots. For a key that was not stored, the bit is arbitrary. */
export function readRibbon(words: Int32Array, low: number, high: number): number {
  for (let layer = 0, at = 0; at < words.length; layer++) {
    const buckets = words[at];
    const hash = hashOf(low, high, layer);
    const slot = firstSlotOf(hash, buckets);
    const slots = at + 1 + skipWords(buckets);
    if ((slot % BUCKET_SLOTS) >> SKIP_BITS >= byteAt(words, at + 1, (slot / BUCKET_SLOTS) | 0)) {
      return parityAt(words, slots, slot, nearPicks(hash, high), farPicks(hash, low));
    }
    at = slots + slotWords(buckets);
  }
  return 0;
}
