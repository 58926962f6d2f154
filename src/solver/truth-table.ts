import { inMills } from '../rules/board.ts';
import { count, lowestIndex, setOf } from '../rules/points.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { BOARD } from './moves.ts';
import { type Packed, pack } from './subsets.ts';

/**
 * One bit for every way in which Black's stones, however many, can stand on a row's free points: the bit whose
 * number is the packed set. The lowest five points choose the bit within a word and the others choose the
 * word, so a turn is played in 32 positions at once.
 */
export type TruthTable = Int32Array;

export const IN_WORD = 5;

/** The bits of a word at which each of the lowest five points holds a stone. */
export const HOLDS = Int32Array.of(0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000);

/** By the lowest five bits of a packed set: the bits of a word at which all of those points hold a stone. */
const HOLD_ALL = Int32Array.from({ length: 32 }, (_, points) =>
  HOLDS.reduce((bits, holds, point) => (points & (1 << point) ? bits & holds : bits), -1),
);

const LINES = BOARD.lines.map((line) => setOf(...line));

export function wordsFor(freePoints: number): number {
  return 2 ** (freePoints - IN_WORD);
}

/** Lends tables for interim results. Each call to the lender overwrites what the last one returned. */
export function scratchTable(): (words: number) => TruthTable {
  const space = new Int32Array(wordsFor(24));
  return (words) => space.subarray(0, words);
}

/** The bits of the word at `index` where all of `points` hold a stone. */
function holding(points: Packed, index: number): number {
  return HOLD_ALL[points & 31] & ((((points >> IN_WORD) & ~index) - 1) >> 31);
}

/** The two lines through a point, packed. One that an enemy stone spoils is replaced by one that never fills. */
function linesThrough(point: PointSet, free: PointSet): Packed[] {
  return LINES.filter((line) => line & point).map((line) =>
    (line & free) === line ? pack(free, line) : 1 << 30,
  );
}

export function hasFreeLine(free: PointSet): boolean {
  return inMills(BOARD, free) !== 0;
}

/**
 * Adds to `into` the positions from which a placement reaches one of `quiet`, or, where it closes a mill, one of
 * `afterCapture`.
 */
export function addPlacements(
  into: TruthTable,
  free: PointSet,
  quiet: TruthTable,
  afterCapture: TruthTable,
): void {
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const [first, second] = linesThrough(rest & -rest, free);
    const point = pack(free, rest & -rest);
    const stride = point >> IN_WORD;
    const shift = point & 31;
    const holds = HOLD_ALL[shift];
    for (let at = stride; at < into.length; at = (at + 1) | stride) {
      const mills = holding(first, at) | holding(second, at);
      into[at ^ stride] |= (((quiet[at] & ~mills) | (afterCapture[at] & mills)) & holds) >>> shift;
    }
  }
}

const [takingLoose, takingAny, hasLoose] = [scratchTable(), scratchTable(), scratchTable()];

/** The positions from which taking a stone reaches one of `reached`. With no stone to take, nothing changes. */
export function beforeCapture(free: PointSet, reached: TruthTable): TruthTable {
  const words = reached.length;
  const loosely = takingLoose(words).fill(0);
  const anyhow = takingAny(words).fill(0);
  const someLoose = hasLoose(words).fill(0);
  for (let rest = free; rest !== 0; rest &= rest - 1) {
    const [first, second] = linesThrough(rest & -rest, free);
    const point = pack(free, rest & -rest);
    const stride = point >> IN_WORD;
    const shift = point & 31;
    const holds = HOLD_ALL[shift];
    for (let at = stride; at < words; at = (at + 1) | stride) {
      const loose = holds & ~(holding(first, at) | holding(second, at));
      const taking = (reached[at ^ stride] << shift) & holds;
      loosely[at] |= taking & loose;
      anyhow[at] |= taking;
      someLoose[at] |= loose;
    }
  }
  for (let at = 0; at < words; at++) loosely[at] |= anyhow[at] & ~someLoose[at];
  loosely[0] |= reached[0] & 1;
  return loosely;
}

/** Adds the positions with fewer than `stones` stones. */
export function addFewerThan(
  into: TruthTable,
  stones: number,
  points = into.length * 32 - 1,
  chosen = 0,
): void {
  if (count(chosen) >= stones) return;
  into[chosen >> IN_WORD] |= 1 << (chosen & 31);
  for (let rest = points; rest !== 0; rest &= rest - 1) {
    addFewerThan(into, stones, rest & (rest - 1), chosen | (1 << lowestIndex(rest)));
  }
}
