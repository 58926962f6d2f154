import { setOf } from './points.ts';
import { POINTS, type Point, type PointSet } from './vocabulary.ts';

export type Line = readonly [Point, Point, Point];

export interface Board {
  /** Every line of three, its points in order from one end to the other. */
  readonly lines: readonly Line[];
  /** The points on lines that run from the outer square to the inner one. */
  readonly spokes: PointSet;
}

const MIDDLES = 0xaaaaaa;
const CORNERS = 0x555555;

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

// Each square is one byte of a set, so a step along all lines at once is a shift.
function clockwise(set: PointSet): PointSet {
  return ((set << 1) & 0xfefefe) | ((set >> 7) & 0x010101);
}

function anticlockwise(set: PointSet): PointSet {
  return ((set >> 1) & 0x7f7f7f) | ((set << 7) & 0x808080);
}

/** The points one step from any of `set`. */
export function neighbours(board: Board, set: PointSet): PointSet {
  return clockwise(set) | anticlockwise(set) | (((set << 8) | (set >> 8)) & board.spokes);
}

/** How many slides lead from one of `stones` to one of `empty`. */
export function countSlides(board: Board, stones: PointSet, empty: PointSet): number {
  const onSpokes = empty & board.spokes;
  const first = countPerNibble(clockwise(stones) & empty) + countPerNibble(anticlockwise(stones) & empty);
  const second = countPerNibble((stones << 8) & onSpokes) + countPerNibble((stones >> 8) & onSpokes);
  const bytes =
    (first & 0x0f0f0f) + ((first >> 4) & 0x0f0f0f) + (second & 0x0f0f0f) + ((second >> 4) & 0x0f0f0f);
  return Math.imul(bytes, 0x01010100) >>> 24;
}

function countPerNibble(set: PointSet): number {
  const pairs = set - ((set >> 1) & 0x555555);
  return (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
}

/** The points, empty or not, that stand in a line with two of `stones`. */
export function millPoints(board: Board, stones: PointSet): PointSet {
  const after = clockwise(stones);
  const before = anticlockwise(stones);
  const atCorners = ((after & clockwise(after)) | (before & anticlockwise(before))) & CORNERS;
  const across = ((stones << 8) | (stones >> 16)) & ((stones << 16) | (stones >> 8)) & board.spokes;
  return (after & before & MIDDLES) | atCorners | across;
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
  const after = clockwise(stones);
  const before = anticlockwise(stones);
  const fromAcross = ((stones << 8) | (stones >> 8)) & board.spokes;
  const across = ((stones << 8) | (stones >> 16)) & ((stones << 16) | (stones >> 8)) & board.spokes;
  // The sliding stone has to come from outside the line that it completes.
  const atMiddles = after & before & MIDDLES & fromAcross;
  const ending = after & clockwise(after) & (before | fromAcross);
  const starting = before & anticlockwise(before) & (after | fromAcross);
  return (atMiddles | ((ending | starting) & CORNERS) | (across & (after | before))) & empty;
}

/** The complete lines of `stones` through a point. */
export function millsAt(board: Board, stones: PointSet, point: Point): Line[] {
  return board.lines.filter((line) => line.includes(point) && (setOf(...line) & ~stones) === 0);
}
