import type { Side } from '../../rules/vocabulary.ts';
import type { Fault } from '../record-error.ts';
import { SIDE_NAMES, type Word } from './words.ts';

/** A move number or a side's name, and how many turns stand before it. */
export interface Marker {
  readonly word: Word;
  readonly turnsBefore: number;
}

export interface Gap {
  readonly fault: Fault;
  readonly turnsBefore: number;
}

const NAMES_WHITE = new RegExp(SIDE_NAMES.white, 'i');

/** The first place where a record's own layout shows that a turn or a line is missing, or is there twice. */
export function findGap(
  markers: Marker[],
  turns: Word[],
  first: Side,
  firstNumber: number | null,
): Gap | null {
  const offset = first === 'black' ? 1 : 0;
  const numbers = markers.filter(({ word }) => word.kind === 'number');
  const gaps = [
    wrongSide(markers, offset),
    numbers.length > 0
      ? wrongNumber(numbers, turns.length, offset, firstNumber)
      : halfEmptyRow(turns, offset),
  ];
  return gaps.filter((gap) => gap !== null).sort((a, b) => a.turnsBefore - b.turnsBefore)[0] ?? null;
}

function wrongSide(markers: Marker[], offset: number): Gap | null {
  const wrong = markers.find(
    ({ word, turnsBefore }) =>
      word.kind === 'side' && NAMES_WHITE.test(word.text) !== ((turnsBefore + offset) % 2 === 0),
  );
  return wrong ? turnMissing(wrong) : null;
}

function wrongNumber(
  numbers: Marker[],
  turnCount: number,
  offset: number,
  firstNumber: number | null,
): Gap | null {
  const [first] = numbers;
  const implied = numberOf(first) - Math.floor((first.turnsBefore + offset) / 2);
  const base = firstNumber === null || implied === firstNumber ? implied : 1;
  // A bare figure among unnumbered turns is a turn that has lost its letter.
  const astray = first.turnsBefore > 0 || (numbers.length === 1 && turnCount > 2);
  if (astray && /^\d+$/.test(first.word.text)) return badNumber(first);
  const readings = [firstOutOfPairs(numbers, base, offset)];
  if (offset === 1) readings.push(firstOutOfPairs(numbers, base, 0));
  if (numbers.length > turnCount * 0.75) {
    readings.push(
      numbers.findIndex((marker) => isForBlack(marker) || numberOf(marker) !== base + marker.turnsBefore),
    );
  }
  return readings.includes(-1) ? null : badNumber(numbers[Math.max(...readings)]);
}

/** The usual numbering: one number for White's turn and Black's answer. */
function firstOutOfPairs(numbers: Marker[], base: number, offset: number): number {
  return numbers.findIndex((marker, index) => {
    const ply = marker.turnsBefore + offset;
    if (numberOf(marker) !== base + Math.floor(ply / 2)) return true;
    if (ply % 2 === 0) return isForBlack(marker);
    const repeated = index > 0 && numberOf(numbers[index - 1]) === numberOf(marker);
    return !(isForBlack(marker) || repeated || marker.turnsBefore === 0);
  });
}

/** In unnumbered rows of two, a row of one would hand all later turns to the wrong side. */
function halfEmptyRow(turns: Word[], offset: number): Gap | null {
  const starts = turns.flatMap((turn, index) => (turn.line === turns[index - 1]?.line ? [] : [index]));
  const lengths = starts.map((start, row) => (starts[row + 1] ?? turns.length) - start);
  const pairs = starts.filter((_, row) => lengths[row] === 2);
  if (lengths.some((length) => length > 2) || pairs.length < 2 || pairs.length * 2 < starts.length)
    return null;
  const shifted = pairs.find((start) => start % 2 === 1 && (start + offset) % 2 === 1);
  return shifted === undefined ? null : turnMissing({ word: turns[shifted - 1], turnsBefore: shifted - 1 });
}

function numberOf({ word }: Marker): number {
  return Number.parseInt(word.text, 10);
}

function isForBlack({ word }: Marker): boolean {
  return word.text.endsWith('..');
}

function badNumber({ word: { line, text }, turnsBefore }: Marker): Gap {
  const message = 'this move number does not fit the turns before it; a turn or a line is missing or doubled';
  return { fault: { code: 'bad-numbering', message, line, text }, turnsBefore };
}

function turnMissing({ word: { line, text }, turnsBefore }: Marker): Gap {
  return {
    fault: { code: 'turn-missing', message: "one side's turn is missing here", line, text },
    turnsBefore,
  };
}
