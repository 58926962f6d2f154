import { lowestIndex } from '../rules/points.ts';
import { mapSet, type Symmetry } from '../rules/symmetry.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { pack } from './subsets.ts';
import { HOLDS, IN_WORD, scratchTable, type TruthTable, wordsFor } from './truth-table.ts';

const working = scratchTable();

/** For each packed point of the target, the packed point of the source that it stands for. */
const origins = new Int8Array(24);

/** By the order of the lowest five points: what each of a word's four bytes turns into. */
const shuffles: Int32Array[] = [];

/**
 * Adds a neighbouring row's table to `into`. The `symmetry` turns the target's `free` points into `sourceFree`,
 * but for one: where White has placed, the source lacks a point, and where White has lost a stone, it has one
 * more. Either way only the positions that leave this point empty are carried over.
 */
export function addReordered(
  into: TruthTable,
  free: PointSet,
  source: TruthTable,
  sourceFree: PointSet,
  symmetry: Symmetry,
): void {
  const sourcePoints = Math.log2(source.length) + IN_WORD;
  const points = Math.log2(into.length) + IN_WORD;
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const image = mapSet(symmetry, rest & -rest) & sourceFree;
    origins[lowestIndex(pack(free, rest & -rest))] =
      image === 0 ? sourcePoints : lowestIndex(pack(sourceFree, image));
  }
  const table = withLowPointsInWord(source, sourcePoints, points);
  gather(into, table, points, Math.log2(table.length) + IN_WORD);
}

/** Rearranges a copy until the target's lowest five points are the source's lowest five, in whatever order. */
function withLowPointsInWord(source: TruthTable, sourcePoints: number, points: number): TruthTable {
  let inPlace = 0;
  for (let point = 0; point < IN_WORD; point++) inPlace |= 1 << origins[point];
  if (inPlace === 31) return source;
  // A point that the source lacks becomes its highest, with nothing set where that point holds a stone.
  const table = working(inPlace >> sourcePoints ? wordsFor(sourcePoints + 1) : source.length);
  table.set(source);
  table.fill(0, source.length);
  for (let point = 0; point < IN_WORD; point++) {
    const high = origins[point];
    if (high < IN_WORD) continue;
    const low = lowestIndex(~inPlace);
    inPlace |= 1 << low;
    exchange(table, low, high);
    for (let other = 0; other < points; other++) if (origins[other] === low) origins[other] = high;
    origins[point] = low;
  }
  return table;
}

function exchange(table: TruthTable, low: number, high: number): void {
  const stride = 1 << (high - IN_WORD);
  const shift = 1 << low;
  const lacks = ~HOLDS[low];
  for (let at = stride; at < table.length; at = (at + 1) | stride) {
    const difference = ((table[at ^ stride] >>> shift) ^ table[at]) & lacks;
    table[at] ^= difference;
    table[at ^ stride] ^= difference << shift;
  }
}

function shuffleForOrigins(): Int32Array {
  let order = 0;
  for (let point = 0; point < IN_WORD; point++) order = order * IN_WORD + origins[point];
  if (shuffles[order]) return shuffles[order];
  const shuffle = new Int32Array(4 << 8);
  for (let bit = 0; bit < 32; bit++) {
    let from = 0;
    for (let point = 0; point < IN_WORD; point++) from |= ((bit >> point) & 1) << origins[point];
    for (let byte = 0; byte < 256; byte++)
      shuffle[((from >> 3) << 8) | byte] |= ((byte >> (from & 7)) & 1) << bit;
  }
  shuffles[order] = shuffle;
  return shuffle;
}

// Word offsets for every choice among the next few points, and among all the rest.
const NEAR_POINTS = 5;
const nearTargets = new Int32Array(1 << NEAR_POINTS);
const nearSources = new Int32Array(1 << NEAR_POINTS);
const farTargets = new Int32Array(wordsFor(24) >> NEAR_POINTS);
const farSources = new Int32Array(wordsFor(24) >> NEAR_POINTS);

function gather(into: TruthTable, table: TruthTable, points: number, tablePoints: number): void {
  let near = 1;
  let far = 1;
  for (let point = IN_WORD; point < points; point++) {
    if (origins[point] >= tablePoints) continue;
    const target = 1 << (point - IN_WORD);
    const source = 1 << (origins[point] - IN_WORD);
    if (near < nearTargets.length) near = double(nearTargets, nearSources, near, target, source);
    else far = double(farTargets, farSources, far, target, source);
  }
  const shuffle = shuffleForOrigins();
  for (let outer = 0; outer < far; outer++) {
    const target = farTargets[outer];
    const source = farSources[outer];
    for (let inner = 0; inner < 1 << NEAR_POINTS; inner++) {
      const word = table[source | nearSources[inner]];
      into[target | nearTargets[inner]] |=
        shuffle[word & 255] |
        shuffle[256 | ((word >> 8) & 255)] |
        shuffle[512 | ((word >> 16) & 255)] |
        shuffle[768 | (word >>> 24)];
    }
  }
}

function double(
  targets: Int32Array,
  sources: Int32Array,
  length: number,
  target: number,
  source: number,
): number {
  for (let at = 0; at < length; at++) {
    targets[length + at] = targets[at] | target;
    sources[length + at] = sources[at] | source;
  }
  return 2 * length;
}
