import { POINT_NAMES, type Point, type PointSet } from './vocabulary.ts';

/** The 24 points of the large board. */
export const ALL_POINTS: PointSet = 0xffffff;

const INDEX = new Map(POINT_NAMES.map((point, index) => [point, index]));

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
  return POINT_NAMES.filter((_, index) => set & (1 << index));
}

export function count(set: PointSet): number {
  const pairs = set - ((set >> 1) & 0x15555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest point of a set that is not empty. */
export function lowestIndex(set: PointSet): number {
  return 31 - Math.clz32(set & -set);
}

/** Where a point is drawn on a board of that `size`, counted from the top left: on the large one a7 is column 0, row 0. */
export function gridOf(point: Point, size = 7): { column: number; row: number } {
  return { column: point.charCodeAt(0) - 'a'.charCodeAt(0), row: size - Number(point[1]) };
}
