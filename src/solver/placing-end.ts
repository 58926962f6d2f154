import { ALL_POINTS } from '../rules/points.ts';
import { verdictOf } from './cell.ts';
import { type Goal, PlacingLayout } from './placing-layout.ts';
import { rowsOf } from './rows.ts';
import type { ReadSliding } from './sliding.ts';
import { SlidingLayout } from './sliding-layout.ts';
import { subsets, unpackAll } from './subsets.ts';

/** By the cell for White to move. Bit 0: Black has denied the win. Bit 16: Black has denied the draw as well. */
const DENIALS = Int32Array.from({ length: 256 }, (_, cell) => [0x10001, 1, 0][verdictOf(cell) + 1]);

/** The placing tables for no placement left, copied from the sliding tables. */
export function endOfPlacing(stones: number, read: ReadSliding): Record<Goal, Int32Array> {
  const layout = new PlacingLayout(0, stones);
  const tables = { win: new Int32Array(layout.words), hold: new Int32Array(layout.words) };
  for (const { whiteStones, firstWord, rowWords, firstColumns } of layout.sections) {
    for (const blackStones of layout.blackCounts) {
      const sliding = new SlidingLayout(whiteStones, blackStones);
      const table = read(whiteStones, blackStones);
      const columns = subsets(24 - whiteStones, blackStones);
      const indices = new Int32Array(columns.length);
      const gathered = new Uint8Array(columns.length);
      rowsOf(whiteStones).anchors.forEach((white, row) => {
        let cells: Uint8Array = gathered;
        if (whiteStones >= blackStones)
          cells = table.subarray(row * sliding.width, (row + 1) * sliding.width);
        else {
          unpackAll(ALL_POINTS ^ white, columns, columns.length, indices);
          sliding.readAll(table, indices, white, gathered);
        }
        writeDenials(cells, tables.win, tables.hold, firstWord + row * rowWords, firstColumns[blackStones]);
      });
    }
  }
  return tables;
}

function writeDenials(
  cells: Uint8Array,
  win: Int32Array,
  hold: Int32Array,
  firstWord: number,
  firstColumn: number,
): void {
  for (let at = 0; at < cells.length; ) {
    const column = firstColumn + at;
    const end = Math.min(at + 16 - (column & 15), cells.length);
    let both = 0;
    for (let bit = 0; at < end; at++, bit++) both |= DENIALS[cells[at]] << bit;
    win[firstWord + (column >> 5)] |= (both & 0xffff) << (column & 31);
    hold[firstWord + (column >> 5)] |= (both >>> 16) << (column & 31);
  }
}
