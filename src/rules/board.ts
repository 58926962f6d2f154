import { count, setOf } from './points.ts';
import { POINTS, type Point, type PointSet } from './vocabulary.ts';

export type Line = readonly [Point, Point, Point];

export interface Board {
  /** Every line of three, its points in order from one end to the other. */
  readonly lines: readonly Line[];
  /** The points on lines that run from the outer square to the inner one. */
  readonly spokes: PointSet;
}

const SQUARE_SIDES: Line[] = [0, 8, 16].flatMap((square) =>
  [0, 2, 4, 6].map((corner): Line => {
    const along = (steps: number) => POINTS[square + ((corner + steps) % 8)];
    return [along(0), along(1), along(2)];
  }),
);

/** The three squares, joined by the given lines. */
export function makeBoard(crossings: readonly Line[]): Board {
  return { lines: [...SQUARE_SIDES, ...crossings], spokes: setOf(...crossings.flat()) };
}

// Each square is one byte of a set, with its corners on the even bits (0x555555) and its middles on the odd
// ones (0xaaaaaa). So a step along all squares at once rotates each byte, and a step across shifts by one.
// The rotations are written out, because helpers for them exhaust the compiler's inlining and slow the search.

const COUNTS = Uint8Array.from({ length: 4096 }, (_, set) => count(set));

/** By the stones of one square: its points that stand in a line with two of them. */
const IN_LINE = Uint8Array.from({ length: 256 }, (_, stones) =>
  setOf(
    ...SQUARE_SIDES.flatMap((line) =>
      line.filter((point) => count(stones & setOf(...line) & ~setOf(point)) === 2),
    ),
  ),
);

/** The points one step from any of `set`. */
export function neighbours(board: Board, set: PointSet): PointSet {
  const clockwise = ((set << 1) & 0xfefefe) | ((set >> 7) & 0x010101);
  const anticlockwise = ((set >> 1) & 0x7f7f7f) | ((set << 7) & 0x808080);
  return clockwise | anticlockwise | (((set << 8) | (set >> 8)) & board.spokes);
}

/** How many slides lead from one of `stones` to one of `empty`. */
export function countSlides(board: Board, stones: PointSet, empty: PointSet): number {
  const clockwise = (((stones << 1) & 0xfefefe) | ((stones >> 7) & 0x010101)) & empty;
  const anticlockwise = (((stones >> 1) & 0x7f7f7f) | ((stones << 7) & 0x808080)) & empty;
  const inwards = ((stones << 8) & empty & board.spokes) >> 8;
  const outwards = (stones >> 8) & empty & board.spokes;
  return (
    COUNTS[clockwise & 4095] +
    COUNTS[clockwise >> 12] +
    COUNTS[anticlockwise & 4095] +
    COUNTS[anticlockwise >> 12] +
    (COUNTS[inwards & 4095] + COUNTS[(inwards >> 12) | ((outwards >> 12) << 4)] + COUNTS[outwards & 4095])
  );
}

/** The points, empty or not, that stand in a line with two of `stones`. */
export function millPoints(board: Board, stones: PointSet): PointSet {
  const squares = IN_LINE[stones & 255] | (IN_LINE[(stones >> 8) & 255] << 8) | (IN_LINE[stones >> 16] << 16);
  return squares | (((stones << 8) | (stones >> 16)) & ((stones << 16) | (stones >> 8)) & board.spokes);
}

export function inMills(board: Board, stones: PointSet): PointSet {
  return stones & millPoints(board, stones);
}

/** The stones a mill may take: those outside mills, or any once all stand in mills. */
export function capturable(board: Board, stones: PointSet): PointSet {
  return stones & ~millPoints(board, stones) || stones;
}

/** The empty points at which a slide by one of `stones` closes a mill. */
export function slidingMillPoints(board: Board, stones: PointSet, empty: PointSet): PointSet {
  const after = ((stones << 1) & 0xfefefe) | ((stones >> 7) & 0x010101);
  const before = ((stones >> 1) & 0x7f7f7f) | ((stones << 7) & 0x808080);
  const fromAcross = ((stones << 8) | (stones >> 8)) & board.spokes;
  const across = ((stones << 8) | (stones >> 16)) & ((stones << 16) | (stones >> 8)) & board.spokes;
  // The sliding stone has to come from outside the line that it completes.
  const atMiddles = after & before & fromAcross & 0xaaaaaa;
  const ending = after & (((after << 1) & 0xfefefe) | ((after >> 7) & 0x010101)) & (before | fromAcross);
  const starting = before & (before >> 1) & (after | fromAcross);
  return (atMiddles | ((ending | starting) & 0x555555) | (across & (after | before))) & empty;
}

/** The complete lines of `stones` through a point. */
export function millsAt(board: Board, stones: PointSet, point: Point): Line[] {
  return board.lines.filter((line) => line.includes(point) && (setOf(...line) & ~stones) === 0);
}
