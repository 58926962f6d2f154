import { POINTS, type Point, type PointSet } from './vocabulary.ts';

export const ALL_POINTS: PointSet = 0xffffff;

const INDEX = new Map(POINTS.map((point, index) => [point, index]));

export function indexOfPoint(point: Point): number {
  return INDEX.get(point) ?? -1;
}

export function setOf(...points: readonly Point[]): PointSet {
  return points.reduce((set, point) => set | (1 << indexOfPoint(point)), 0);
}

export function has(set: PointSet, point: Point): boolean {
  return (set & (1 << indexOfPoint(point))) !== 0;
}

export function pointsOf(set: PointSet): Point[] {
  return POINTS.filter((_, index) => set & (1 << index));
}

export function count(set: PointSet): number {
  const pairs = set - ((set >> 1) & 0x555555);
  const nibbles = (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f, 0x01010100) >>> 24;
}

/** The index of the lowest point of a set that is not empty. */
export function lowestIndex(set: PointSet): number {
  return 31 - Math.clz32(set & -set);
}

/** Where a point is drawn on a 7 by 7 grid: a7 is column 0, row 0, and g1 is column 6, row 6. */
export function gridOf(point: Point): { column: number; row: number } {
  return { column: point.charCodeAt(0) - 'a'.charCodeAt(0), row: 7 - Number(point[1]) };
}
