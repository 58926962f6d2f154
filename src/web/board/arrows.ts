import type { Layout } from '../../rules/layout.ts';
import type { Point } from '../../rules/vocabulary.ts';
import { geometryOf } from './geometry.ts';

const STEPS: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** More than any squared distance on the board, so that a point straight ahead always wins. */
const OFF_LINE = 100;

/** Where a key leads: the nearest point that way, the same point at the edge, `null` for a key that is no arrow. */
export function pointTowards(layout: Layout, from: Point, key: string, turned = false): Point | null {
  const step = STEPS[key];
  if (!step) return null;
  const { cellOf } = geometryOf(layout, turned);
  const origin = cellOf(from);
  const distance = (point: Point) => {
    const { column, row } = cellOf(point);
    const [x, y] = [column - origin.column, row - origin.row];
    const ahead = x * step[0] + y * step[1];
    const aside = x * step[1] + y * step[0];
    return ahead > 0 ? ahead ** 2 + aside ** 2 + (aside === 0 ? 0 : OFF_LINE) : Number.POSITIVE_INFINITY;
  };
  return layout.points.reduce((best, point) => (distance(point) < distance(best) ? point : best), from);
}
