import { indexOfPoint } from './points.ts';
import { POINTS, type Point, type PointSet, type Position, type Turn } from './vocabulary.ts';

/** 0 to 15: bits 0 and 1 count quarter turns, bit 2 mirrors, bit 3 swaps the inner and outer square. */
export type Symmetry = number;

export const SYMMETRY_COUNT = 16;

function mapIndex(symmetry: Symmetry, index: number): number {
  const square = symmetry & 8 ? 2 - (index >> 3) : index >> 3;
  const place = symmetry & 4 ? 2 - index : index;
  return square * 8 + ((place + 2 * symmetry) & 7);
}

const SQUARE_IMAGES = Uint8Array.from({ length: 8 * 256 }, (_, entry) => {
  let image = 0;
  for (let index = 0; index < 8; index++) image |= ((entry >> index) & 1) << mapIndex(entry >> 8, index);
  return image;
});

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

export function mapPoint(symmetry: Symmetry, point: Point): Point {
  return POINTS[mapIndex(symmetry, indexOfPoint(point))];
}

export function mapTurn(symmetry: Symmetry, { from, to, take }: Turn): Turn {
  return {
    from: from && mapPoint(symmetry, from),
    to: mapPoint(symmetry, to),
    take: take && mapPoint(symmetry, take),
  };
}

export function mapPosition(symmetry: Symmetry, position: Position): Position {
  const { white, black } = position.stones;
  return { ...position, stones: { white: mapSet(symmetry, white), black: mapSet(symmetry, black) } };
}
