import { capturable, millPoints } from '../rules/board.ts';
import { ALL_POINTS, count, lowestIndex } from '../rules/points.ts';
import { mapSet } from '../rules/symmetry.ts';
import { FEWEST_STONES } from '../rules/variants.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { BOARD } from './moves.ts';
import { PlacingLayout } from './placing-layout.ts';
import { addReordered } from './reorder.ts';
import { rowIn, rowsOf, symmetryIn } from './rows.ts';
import {
  addFewerThan,
  addPlacements,
  beforeCapture,
  hasFreeLine,
  IN_WORD,
  scratchTable,
  type TruthTable,
  wordsFor,
} from './truth-table.ts';

/** A layer's truth tables, row after row, by White's stones on the board. */
type Layer = (TruthTable | undefined)[];

const reaching = scratchTable();
const capturing = scratchTable();

/** The table for `left` placements to come, from the one with the same goal for one placement fewer. */
export function solvePlacing(left: number, stones: number, nextTable: Int32Array): Int32Array {
  const layout = new PlacingLayout(left, stones);
  const next = spreadOut(new PlacingLayout(left - 1, stones), nextTable);
  const table = new Int32Array(layout.words);
  for (const section of layout.sections) {
    const columns = layout.columns(section);
    rowsOf(section.whiteStones).anchors.forEach((white, row) => {
      const reached = reaching(wordsFor(24 - section.whiteStones)).fill(0);
      if (left % 2 === 0) whitePlaces(reached, white, next);
      else blackPlaces(reached, white, next);
      storeFailures(reached, columns, table, section.firstWord + row * section.rowWords);
    });
  }
  return table;
}

/** Whoever moved last has succeeded where the mover cannot. Only the sets that Black can have placed are kept. */
function storeFailures(reached: TruthTable, columns: Int32Array, table: Int32Array, firstWord: number): void {
  for (let first = 0; first < columns.length; first += 32) {
    let word = 0;
    for (let at = Math.min(first + 32, columns.length) - 1; at >= first; at--) {
      word = (word << 1) | (~(reached[columns[at] >> IN_WORD] >> columns[at]) & 1);
    }
    table[firstWord + (first >> 5)] = word;
  }
}

function loadRow(table: Int32Array, firstWord: number, columns: Int32Array, into: TruthTable): void {
  for (let first = 0; first < columns.length; first += 32) {
    for (let bits = table[firstWord + (first >> 5)]; bits !== 0; bits &= (bits - 1) | 0) {
      const packed = columns[first + lowestIndex(bits)];
      into[packed >> IN_WORD] |= 1 << packed;
    }
  }
}

function spreadOut(layout: PlacingLayout, table: Int32Array): Layer {
  const layer: Layer = [];
  for (const section of layout.sections) {
    const columns = layout.columns(section);
    const rows = rowsOf(section.whiteStones).anchors.length;
    const words = wordsFor(24 - section.whiteStones);
    // No table lists the positions in which White's last capture has won.
    const won = new Int32Array(words);
    addFewerThan(won, FEWEST_STONES - layout.blackHand);
    const all = new Int32Array(rows * words);
    for (let row = 0; row < rows; row++) {
      all.set(won, row * words);
      loadRow(
        table,
        section.firstWord + row * section.rowWords,
        columns,
        all.subarray(row * words, (row + 1) * words),
      );
    }
    layer[section.whiteStones] = all;
  }
  return layer;
}

/** White's row in a layer, or `null` if White has too few stones to be in it. */
function rowFor(layer: Layer, white: PointSet) {
  const all = layer[count(white)];
  if (!all) return null;
  const entry = rowsOf(count(white)).entryOf(white);
  const words = wordsFor(24 - count(white));
  const symmetry = symmetryIn(entry);
  const table = all.subarray(rowIn(entry) * words, (rowIn(entry) + 1) * words);
  return { table, symmetry, free: ALL_POINTS ^ mapSet(symmetry, white) };
}

function whitePlaces(reached: TruthTable, white: PointSet, next: Layer): void {
  const free = ALL_POINTS ^ white;
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const row = rowFor(next, white | (rest & -rest));
    if (!row) continue;
    const closesMill = (rest & -rest & millPoints(BOARD, white)) !== 0;
    addReordered(
      reached,
      free,
      closesMill ? beforeCapture(row.free, row.table) : row.table,
      row.free,
      row.symmetry,
    );
  }
}

function blackPlaces(reached: TruthTable, white: PointSet, next: Layer): void {
  const free = ALL_POINTS ^ white;
  const quiet = rowFor(next, white)?.table;
  if (!quiet) return;
  const captures = white !== 0 && hasFreeLine(free);
  const afterCapture = captures ? capturing(reached.length).fill(0) : quiet;
  for (let prey = captures ? capturable(BOARD, white) : 0; prey !== 0; prey &= prey - 1) {
    const row = rowFor(next, white ^ (prey & -prey));
    if (row) addReordered(afterCapture, free, row.table, row.free, row.symmetry);
    else afterCapture.fill(-1);
  }
  addPlacements(reached, free, quiet, afterCapture);
}
