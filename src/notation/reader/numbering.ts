import type { Side } from '../../rules/vocabulary.ts';
import type { Fault } from '../record-error.ts';
import { faultAt } from './faults.ts';
import { mayBeTurn, numberOf, type Word } from './words.ts';

/** A move number or a side's name, and how many turns stand before it. */
export interface Marker {
  readonly word: Word;
  readonly turnsBefore: number;
}

export interface Gap {
  readonly fault: Fault;
  readonly turnsBefore: number;
}

/** The first place where a record's own layout shows that a turn or a line is missing, or is there twice. */
export function findGap(
  words: Word[],
  all: Marker[],
  turns: Word[],
  first: Side,
  firstNumber: number | null,
): Gap | null {
  const offset = first === 'black' ? 1 : 0;
  const markers = withoutEmptyRows(all, turns);
  const numbers = markers.filter(({ word }) => word.kind === 'number');
  const remarks = words.filter((word) => word.kind === 'remark' && word.words?.some(mayBeTurn));
  const gaps = [
    bracketedSide(words, turns, numbers),
    wrongSide(markers, offset),
    numbers.length > 0
      ? wrongNumber(numbers, turns.length, offset, firstNumber, remarks)
      : halfEmptyRow(turns, offset),
  ];
  return gaps.filter((gap) => gap !== null).sort((a, b) => a.turnsBefore - b.turnsBefore)[0] ?? null;
}

/** A score sheet's numbers may run on past the last turn, as in `3. g4 4. *`, if they skip none. */
function withoutEmptyRows(markers: Marker[], turns: Word[]): Marker[] {
  let last = 0;
  return markers.filter(({ word, turnsBefore }) => {
    const isEmpty = turnsBefore === turns.length && turnsBefore > 0;
    if (word.kind !== 'number') return !isEmpty;
    const follows = last > 0 && [last, last + 1].includes(numberOf(word));
    last = numberOf(word);
    return !(isEmpty && follows);
  });
}

/** In `1. d6 (f4) 2. b6 (d2)`, the brackets may hold Black's turns. */
function bracketedSide(words: Word[], turns: Word[], numbers: Marker[]): Gap | null {
  if (turns.length < 2 || (numbers.length > 0 && numbers.length < turns.length)) return null;
  const brackets = words.filter(
    (word) => word.kind === 'variation' && word.words?.length === 1 && word.words[0].kind === 'turn',
  );
  if (brackets.length < Math.max(2, turns.length - 1)) return null;
  return { fault: faultAt('unclear-text', brackets[0].words?.[0]), turnsBefore: 1 };
}

function wrongSide(markers: Marker[], offset: number): Gap | null {
  const wrong = markers.find(
    ({ word, turnsBefore }) =>
      word.kind === 'side' && (word.value === 'white') !== ((turnsBefore + offset) % 2 === 0),
  );
  return wrong ? turnMissing(wrong) : null;
}

function wrongNumber(
  numbers: Marker[],
  turnCount: number,
  offset: number,
  firstNumber: number | null,
  remarks: Word[],
): Gap | null {
  const [first] = numbers;
  const implied = numberOf(first.word) - Math.floor((first.turnsBefore + offset) / 2);
  const base = firstNumber === null || implied === firstNumber ? implied : 1;
  // A bare figure among unnumbered turns is a turn that has lost its letter.
  const astray = first.turnsBefore > 0 || (numbers.length === 1 && turnCount > 2);
  if (astray && /^\d+$/.test(first.word.text)) return badNumber(first);
  // So is the 3 of `3-e4`, where the turns before it had no numbers.
  if (first.turnsBefore > 0 && /^\d-$/.test(first.word.text)) return badNumber(first);
  const readings = [firstOutOfPairs(numbers, base, offset)];
  if (offset === 1) readings.push(firstOutOfPairs(numbers, base, 0));
  // If every number has a remark with a turn in it, those may be Black's turns.
  if (numbers.length > turnCount * 0.75 && remarks.length < Math.max(1, numbers.length - 1)) {
    readings.push(
      numbers.findIndex(
        (marker) => isForBlack(marker) || numberOf(marker.word) !== base + marker.turnsBefore,
      ),
    );
  }
  if (readings.includes(-1)) return null;
  const index = Math.max(...readings);
  const [before, wrong] = [numbers[index - 1], numbers[index]];
  const cause = remarks.find(({ line }) => line >= before?.word.line && line <= wrong.word.line);
  return cause ? { fault: faultAt('unclear-text', cause), turnsBefore: wrong.turnsBefore } : badNumber(wrong);
}

/** The usual numbering: one number for White's turn and Black's answer. */
function firstOutOfPairs(numbers: Marker[], base: number, offset: number): number {
  return numbers.findIndex((marker, index) => {
    const ply = marker.turnsBefore + offset;
    if (numberOf(marker.word) !== base + Math.floor(ply / 2)) return true;
    if (ply % 2 === 0) return isForBlack(marker);
    const repeated = index > 0 && numberOf(numbers[index - 1].word) === numberOf(marker.word);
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

function isForBlack({ word }: Marker): boolean {
  return word.value.endsWith('.');
}

function badNumber({ word, turnsBefore }: Marker): Gap {
  return { fault: faultAt('bad-numbering', word), turnsBefore };
}

function turnMissing({ word, turnsBefore }: Marker): Gap {
  return { fault: faultAt('turn-missing', word), turnsBefore };
}
