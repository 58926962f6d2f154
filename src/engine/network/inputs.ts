import { countSlides, millPoints, neighbours, slidingMillPoints } from '../../rules/board.ts';
import { ALL_POINTS, count, gridOf, pointsOf } from '../../rules/points.ts';
import { mapPoint, mapSet, type Symmetry } from '../../rules/symmetry.ts';
import { VARIANTS } from '../../rules/variants.ts';
import type { Point, PointSet } from '../../rules/vocabulary.ts';
import { enemyLeft, ownLeft, placementsLeft, type Tally } from '../tally.ts';

const { board } = VARIANTS.nine;

// The first input of each group. A line has 27 states.
const SQUARE_SIDES = 0;
const SPOKES = SQUARE_SIDES + 12 * 27;
const STONES = SPOKES + 4 * 27;
const PLACEMENTS = STONES + 7 * 7;
const OWN_SLIDES = PLACEMENTS + 19;
const ENEMY_SLIDES = OWN_SLIDES + 18;
const OPEN_LINES = ENEMY_SLIDES + 18;
const OPEN_MILLS = OPEN_LINES + 4 * 4;
const ROOM = OPEN_MILLS + 4 * 4;

/** The inputs below this describe lines, and those from it on are counts. */
export const LINE_INPUTS = STONES;

/** By a byte: its bits at each of four triples of places, read as a number in base three, one to a byte. */
function ternaries(triples: readonly (readonly number[])[]): Int32Array {
  const digits = (bits: number, places: readonly number[]) =>
    places.reduce((sum, place) => 3 * sum + ((bits >> place) & 1), 0);
  return Int32Array.from({ length: 256 }, (_, bits) =>
    triples.reduce((word, places, line) => word | (digits(bits, places) << (8 * line)), 0),
  );
}

const SIDE_STATES = ternaries([0, 2, 4, 6].map((corner) => [corner, corner + 1, (corner + 2) % 8]));
const MIDDLE_STATES = ternaries([[1], [3], [5], [7]]);

function offsetOf(point: Point): { x: number; y: number } {
  const { column, row } = gridOf(point);
  return { x: Math.sign(column - 3), y: Math.sign(row - 3) };
}

/** By the stones of a square: how far they lie to the right, downwards, and how many they are, ten bits each. */
const MOMENTS = Int32Array.from({ length: 256 }, (_, stones) =>
  pointsOf(stones).reduce((sum, point) => sum + offsetOf(point).x + (offsetOf(point).y << 10) + (1 << 20), 0),
);

function octantOf(x: number, y: number): number {
  return (x < 0 ? 1 : 0) | (y < 0 ? 2 : 0) | (x * x < y * y ? 4 : 0);
}

/** By octant: the symmetry that turns it into the first. */
const TURNS: Symmetry[] = Array.from({ length: 8 }, (_, octant) => {
  const [x, y] = [(octant & 1 ? -1 : 1) * (octant & 4 ? 1 : 2), (octant & 2 ? -1 : 1) * (octant & 4 ? 2 : 1)];
  return [0, 1, 2, 3, 4, 5, 6, 7].findIndex((symmetry) => {
    const [right, down] = [offsetOf(mapPoint(symmetry, 'g4')), offsetOf(mapPoint(symmetry, 'd1'))];
    return octantOf(x * right.x + y * down.x, x * right.y + y * down.y) === 0;
  });
});

/**
 * Turns the board so that the mover's stones lean one way, and outwards, and the enemy's the other. The network
 * then has to learn only a sixteenth of all positions.
 */
function orientation(own: PointSet, enemy: PointSet): Symmetry {
  const outer = 7 * MOMENTS[own & 255] - 5 * MOMENTS[enemy & 255];
  const middle = 7 * MOMENTS[(own >> 8) & 255] - 5 * MOMENTS[(enemy >> 8) & 255];
  const inner = 7 * MOMENTS[own >> 16] - 5 * MOMENTS[enemy >> 16];
  const all = outer + 2 * middle + inner;
  const x = (all << 22) >> 22;
  return TURNS[octantOf(x, ((all - x) << 12) >> 22)] | (outer < inner ? 8 : 0);
}

function writeFourLines(states: number, first: number, out: Int32Array, at: number): void {
  out[at] = first + (states & 255);
  out[at + 1] = first + 27 + ((states >> 8) & 255);
  out[at + 2] = first + 54 + ((states >> 16) & 255);
  out[at + 3] = first + 81 + (states >> 24);
}

function writeLines(own: PointSet, enemy: PointSet, out: Int32Array, at: number): void {
  let spokes = 0;
  for (let square = 0; square < 3; square++) {
    const mine = (own >> (8 * square)) & 255;
    const theirs = (enemy >> (8 * square)) & 255;
    writeFourLines(
      SIDE_STATES[mine] + 2 * SIDE_STATES[theirs],
      SQUARE_SIDES + 108 * square,
      out,
      at + 4 * square,
    );
    spokes = 3 * spokes + MIDDLE_STATES[mine] + 2 * MIDDLE_STATES[theirs];
  }
  writeFourLines(spokes, SPOKES, out, at + 12);
}

function pairUpTo(most: number, own: PointSet, enemy: PointSet): number {
  return (most + 1) * Math.min(count(own), most) + Math.min(count(enemy), most);
}

/** Writes the numbers of the active inputs into `out` from `at` on. Both sides have three to nine stones. */
export function writeInputs(own: PointSet, enemy: PointSet, tally: Tally, out: Int32Array, at: number): void {
  const symmetry = orientation(own, enemy);
  writeLines(mapSet(symmetry, own), mapSet(symmetry, enemy), out, at);
  const empty = ALL_POINTS & ~(own | enemy);
  const ownReach = neighbours(board, own) & empty;
  const enemyReach = neighbours(board, enemy) & empty;
  out[at + 16] = STONES + 7 * (ownLeft(tally) - 3) + enemyLeft(tally) - 3;
  out[at + 17] = PLACEMENTS + placementsLeft(tally);
  out[at + 18] = OWN_SLIDES + Math.min(countSlides(board, own, empty), 17);
  out[at + 19] = ENEMY_SLIDES + Math.min(countSlides(board, enemy, empty), 17);
  out[at + 20] = OPEN_LINES + pairUpTo(3, millPoints(board, own) & empty, millPoints(board, enemy) & empty);
  out[at + 21] =
    OPEN_MILLS + pairUpTo(3, slidingMillPoints(board, own, empty), slidingMillPoints(board, enemy, empty));
  out[at + 22] = ROOM + pairUpTo(5, ownReach & ~enemyReach, enemyReach & ~ownReach);
}
