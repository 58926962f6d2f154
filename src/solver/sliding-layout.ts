import { ALL_POINTS, count } from '../rules/points.ts';
import { mapSet } from '../rules/symmetry.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { type Cell, distanceOf, verdictOf } from './cell.ts';
import { imagesOf, type Rows, rowIn, rowsOf, symmetryIn } from './rows.ts';
import { choose, pack, rankOf, subsets } from './subsets.ts';

/** Counted without symmetry, for the side to move. `longest` is the greatest distance of a win. */
export interface Census {
  wins: number;
  draws: number;
  losses: number;
  longest: number;
}

/** Where the positions with so many stones a side lie in a table. The anchor is the side with more, or the mover. */
export class SlidingLayout {
  readonly anchorStones: number;
  readonly otherStones: number;
  readonly rows: Rows;
  readonly width: number;
  readonly size: number;

  constructor(mover: number, waiter: number) {
    this.anchorStones = Math.max(mover, waiter);
    this.otherStones = Math.min(mover, waiter);
    this.rows = rowsOf(this.anchorStones);
    this.width = choose(24 - this.anchorStones, this.otherStones);
    this.size = this.rows.anchors.length * this.width;
  }

  /** The other side's stones in each column, packed. */
  columns(): Int32Array {
    return subsets(24 - this.anchorStones, this.otherStones);
  }

  indexOf(anchor: PointSet, other: PointSet): number {
    const entry = this.rows.entryOf(anchor);
    const row = rowIn(entry);
    const free = ALL_POINTS ^ this.rows.anchors[row];
    return row * this.width + rankOf(pack(free, mapSet(symmetryIn(entry), other)));
  }

  /** Reads the cells of many anchors against one other side. It uses `anchors` up, as room for their indices. */
  readAll(table: Uint8Array, anchors: Int32Array, other: PointSet, cells: Uint8Array): void {
    for (let at = 0; at < anchors.length; at++) anchors[at] = this.indexOf(anchors[at], other);
    // In a loop of their own, the waits for memory overlap.
    for (let at = 0; at < anchors.length; at++) cells[at] = table[anchors[at]];
  }

  indexOfPosition(own: PointSet, enemy: PointSet): number {
    return count(own) === this.anchorStones ? this.indexOf(own, enemy) : this.indexOf(enemy, own);
  }

  census(table: Uint8Array): Census {
    const weighted = new Float64Array(256);
    const { width } = this;
    this.rows.anchors.forEach((anchor, row) => {
      const images = imagesOf(anchor);
      for (let at = row * width, end = at + width; at < end; at++) weighted[table[at]] += images;
    });
    const census = { wins: 0, draws: 0, losses: 0, longest: 0 };
    weighted.forEach((positions, cell: Cell) => {
      census[(['losses', 'draws', 'wins'] as const)[verdictOf(cell) + 1]] += positions;
      if (positions > 0 && verdictOf(cell) > 0) census.longest = distanceOf(cell);
    });
    return census;
  }
}
