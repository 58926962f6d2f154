import { gridOf } from '../../rules/points.ts';
import type { Point } from '../../rules/vocabulary.ts';

// board.css lays the points over the drawing with the same proportions.
const STEP = 100;
const MARGIN = 80;
const LAST_CELL = 6;

export const SIZE = LAST_CELL * STEP + 2 * MARGIN;
export const VIEW_BOX = `0 0 ${SIZE} ${SIZE}`;

/** Where a point is seen, counted from the top left. */
export function cellOf(point: Point, turned: boolean): { column: number; row: number } {
  const { column, row } = gridOf(point);
  return turned ? { column: LAST_CELL - column, row: LAST_CELL - row } : { column, row };
}

export function centreOf(point: Point, turned: boolean): { cx: number; cy: number } {
  const { column, row } = cellOf(point, turned);
  return { cx: MARGIN + column * STEP, cy: MARGIN + row * STEP };
}
