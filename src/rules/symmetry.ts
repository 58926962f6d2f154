import { LARGE, type Layout, layoutOf } from './layout.ts';
import { pointsOf, setOf } from './points.ts';
import type { Point, PointSet, Position, Turn } from './vocabulary.ts';

/** 0 to 15: bits 0 and 1 count quarter turns, bit 2 mirrors, bit 3 swaps the inner and outer square, if there are two. */
export type Symmetry = number;

export const SYMMETRY_COUNT = 16;

/** A place on a square, counted clockwise from its top-left corner. */
function mapPlace(symmetry: Symmetry, place: number): number {
  return ((symmetry & 4 ? 2 - place : place) + 2 * symmetry) & 7;
}

const SQUARE_IMAGES = Uint8Array.from({ length: 8 * 256 }, (_, entry) => {
  let image = 0;
  for (let index = 0; index < 8; index++) image |= ((entry >> index) & 1) << mapPlace(entry >> 8, index);
  return image;
});

/** On the large board only. */
export function mapSet(symmetry: Symmetry, set: PointSet): PointSet {
  const images = (symmetry & 7) << 8;
  const outer = SQUARE_IMAGES[images | (set & 255)];
  const middle = SQUARE_IMAGES[images | ((set >> 8) & 255)];
  const inner = SQUARE_IMAGES[images | (set >> 16)];
  const swap = (symmetry & 8) << 1;
  return (outer << swap) | (middle << 8) | (inner << (16 - swap));
}

/** The symmetry that undoes this one. */
export function inverseOf(symmetry: Symmetry): Symmetry {
  return symmetry & 4 ? symmetry : (symmetry & 8) | (-symmetry & 3);
}

export function mapPoint(symmetry: Symmetry, point: Point, { squares }: Layout = LARGE): Point {
  const ring = squares.findIndex((square) => square.includes(point));
  if (ring < 0) return point;
  const image = squares[symmetry & 8 ? squares.length - 1 - ring : ring];
  return image[mapPlace(symmetry, squares[ring].indexOf(point))];
}

export function mapTurn(symmetry: Symmetry, { from, to, take }: Turn, layout: Layout = LARGE): Turn {
  const map = (point: Point) => mapPoint(symmetry, point, layout);
  return { from: from && map(from), to: map(to), take: take && map(take) };
}

export function mapPosition(symmetry: Symmetry, position: Position): Position {
  const layout = layoutOf(position);
  const map = (set: PointSet) =>
    layout === LARGE
      ? mapSet(symmetry, set)
      : setOf(...pointsOf(set).map((point) => mapPoint(symmetry, point, layout)));
  return { ...position, stones: { white: map(position.stones.white), black: map(position.stones.black) } };
}
