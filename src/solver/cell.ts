import type { Verdict } from '../rules/verdict.ts';

/**
 * One byte for a position after placing: 0 for a draw, else one more than its distance, the turns to the next
 * capture or the end. The mover wins where the distance is odd.
 */
export type Cell = number;

export const DRAWN: Cell = 0;

export function cellAt(distance: number): Cell {
  return distance + 1;
}

export function distanceOf(cell: Cell): number {
  return cell - 1;
}

export function verdictOf(cell: Cell): Verdict {
  if (cell === DRAWN) return 0;
  return cell & 1 ? -1 : 1;
}

/** While a table is being solved, an undecided cell counts from the top its turns not yet known to lose. */
export function undecidedCell(ways: number): Cell {
  return 256 - ways;
}
