import { inverseOf, mapSet, SYMMETRY_COUNT, type Symmetry } from '../rules/symmetry.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { rankOf, subsets } from './subsets.ts';

/** A row's number, and the symmetry that turns a set into that row's anchor. */
export type RowEntry = number;

export function rowIn(entry: RowEntry): number {
  return entry >> 4;
}

export function symmetryIn(entry: RowEntry): Symmetry {
  return entry & 15;
}

/**
 * The ways in which one side's stones can stand, symmetric ones counted once. Every table has a row for each
 * of these anchors, and a column for each way in which the other side's stones stand on the points left free.
 */
export class Rows {
  readonly anchors: Int32Array;
  private readonly entries: Int32Array;

  constructor(stones: number) {
    const sets = subsets(24, stones);
    const anchors: PointSet[] = [];
    this.entries = new Int32Array(sets.length).fill(-1);
    sets.forEach((set, rank) => {
      if (this.entries[rank] >= 0) return;
      for (let symmetry = SYMMETRY_COUNT - 1; symmetry >= 0; symmetry--) {
        this.entries[rankOf(mapSet(symmetry, set))] = (anchors.length << 4) | inverseOf(symmetry);
      }
      anchors.push(set);
    });
    this.anchors = Int32Array.from(anchors);
  }

  entryOf(set: PointSet): RowEntry {
    return this.entries[rankOf(set)];
  }
}

const built: Rows[] = [];

export function rowsOf(stones: number): Rows {
  built[stones] ??= new Rows(stones);
  return built[stones];
}

/** How many sets an anchor stands for. */
export function imagesOf(anchor: PointSet): number {
  return new Set(Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) => mapSet(symmetry, anchor))).size;
}
