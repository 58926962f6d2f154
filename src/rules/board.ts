import { LARGE, type Layout } from './layout.ts';
import { count, setOf } from './points.ts';
import type { MillRule, Point, PointSet } from './vocabulary.ts';

export type Line = readonly [Point, Point, Point];

export interface Board extends Layout {
  /** Every line of three, its points in order from one end to the other. */
  readonly lines: readonly Line[];
  readonly lineSets: readonly PointSet[];
  /** Every pair of neighbours. */
  readonly steps: readonly PointSet[];
  /** The points on lines that run from the outer square to the inner one. None on a board of one square. */
  readonly spokes: PointSet;
}

function sidesOf({ squares }: Layout): Line[] {
  return squares.flatMap((square) =>
    [0, 2, 4, 6].map((corner): Line => [square[corner], square[corner + 1], square[(corner + 2) % 8]]),
  );
}

const SQUARE_SIDES = sidesOf(LARGE).map((line) => setOf(...line));

/** The layout's squares, and the given lines across them. */
export function makeBoard(layout: Layout, crossings: readonly Line[]): Board {
  const spokes = layout === LARGE ? setOf(...crossings.flat()) : 0;
  const lines = [...sidesOf(layout), ...crossings];
  const lineSets = lines.map((line) => setOf(...line));
  const steps = lines.flatMap(([first, middle, last]) => [setOf(first, middle), setOf(middle, last)]);
  return { ...layout, lines, lineSets, steps, spokes };
}

/** The points that each complete one of `groups`, together with `stones`. */
function completing(groups: readonly PointSet[], stones: PointSet): PointSet {
  let found = 0;
  for (const group of groups) {
    const missing = group & ~stones;
    if (count(missing) < 2) found |= missing || group;
  }
  return found;
}

// A board with spokes is searched millions of times a second, so its lines are worked out by arithmetic.
// Each square is one byte of a set, with its corners on the even bits (0x555555) and its middles on the odd
// ones (0xaaaaaa). So a step along all squares at once rotates each byte, and a step across shifts by one.
// The rotations are written out, because helpers for them exhaust the compiler's inlining and slow the search.

const COUNTS = Uint8Array.from({ length: 4096 }, (_, set) => count(set));

/** By the stones of one square: its points that stand in a line with two of them. */
const IN_LINE = Uint8Array.from({ length: 256 }, (_, stones) => completing(SQUARE_SIDES, stones));

/** The points one step from any of `set`. */
export function neighbours(board: Board, set: PointSet): PointSet {
  const spokes = board.spokes;
  if (spokes === 0) return completing(board.steps, set);
  const clockwise = ((set << 1) & 0xfefefe) | ((set >> 7) & 0x010101);
  const anticlockwise = ((set >> 1) & 0x7f7f7f) | ((set << 7) & 0x808080);
  return clockwise | anticlockwise | (((set << 8) | (set >> 8)) & spokes);
}

/** How many slides lead from one of `stones` to one of `empty`, on the large board. */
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
  const spokes = board.spokes;
  if (spokes === 0) return completing(board.lineSets, stones);
  const squares = IN_LINE[stones & 255] | (IN_LINE[(stones >> 8) & 255] << 8) | (IN_LINE[stones >> 16] << 16);
  return squares | (((stones << 8) | (stones >> 16)) & ((stones << 16) | (stones >> 8)) & spokes);
}

export function inMills(board: Board, stones: PointSet): PointSet {
  return stones & millPoints(board, stones);
}

/** The stones that a mill may take. Under `protected` there may be none. */
export function capturable(board: Board, stones: PointSet, mills: MillRule = 'unless-all'): PointSet {
  if (mills === 'unprotected') return stones;
  return stones & ~millPoints(board, stones) || (mills === 'protected' ? 0 : stones);
}

/** The empty points at which a slide by one of `stones` closes a mill, on the large board. */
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
