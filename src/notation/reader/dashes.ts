import { pointsOf } from '../../rules/points.ts';
import { opponentOf, type Position } from '../../rules/vocabulary.ts';
import { count, isTurn, type Row, type Word } from './words.ts';

/** `1. - f4` and `2. b6 -` show a turn that is absent. The dash becomes the label of the side that is then next. */
export function markAbsences(rows: Row[]): Row[] {
  const played = rows.filter((row) => row.some(isTurn));
  const areBullets = played.every((row) => row[0].kind === 'dash');
  return rows.map((row) => {
    if (!row.some(({ kind }) => kind === 'dash')) return row;
    const alone = count(row, isTurn) === 1;
    return row.map((word, at): Word => {
      if (word.kind !== 'dash') return word;
      const [before, after, next] = [row[at - 1], row[at + 1], row[at + 2]];
      const opens = before
        ? before.kind === 'number' && (alone || next?.kind === 'number')
        : alone && !areBullets;
      if (opens && after?.kind === 'turn') return { ...word, kind: 'side', value: 'black' };
      return alone && !after && before?.kind === 'turn' && at > 1
        ? { ...word, kind: 'side', value: 'white' }
        : word;
    });
  });
}

/**
 * `1. d6 - f4` is two placements where it cannot be a slide: no stone stands on d6, and both sides have one in hand.
 * Without spaces around the dash, it must also be all that its line holds, after a move number.
 */
export function partPlacements(words: Word[], start: Position): Word[] {
  const filled = new Set<string>(pointsOf(start.stones.white | start.stones.black));
  const hand = { ...start.hand };
  let mover = start.mover;
  const parted: Word[] = [];

  function play(word: Word): void {
    const { value } = word;
    const slides = value[2] === '-';
    if (slides) filled.delete(value.slice(0, 2));
    else hand[mover] -= 1;
    filled.add(slides ? value.slice(3, 5) : value.slice(0, 2));
    if (value.includes('x')) filled.delete(value.slice(-2));
    mover = opponentOf(mover);
    parted.push(word);
  }

  for (const [at, word] of words.entries()) {
    const { kind, value, text } = word;
    if (kind === 'take') filled.delete(value.slice(1));
    if (kind !== 'turn') parted.push(word);
    else if (
      value[2] === '-' &&
      hand.white > 0 &&
      hand.black > 0 &&
      !filled.has(value.slice(0, 2)) &&
      mayBePair(words, at)
    ) {
      const [first, ...second] = text.split(/\s?-+\s?/);
      play({ ...word, text: first, value: value.slice(0, 2) });
      play({ ...word, text: second.join('-'), value: value.slice(3) });
    } else play(word);
  }
  return parted;
}

function mayBePair(words: Word[], at: number): boolean {
  const { text } = words[at];
  if (/^\w+\s-+\s/.test(text)) return true;
  return /^\w+\s?-+\s?\w/.test(text) && words[at - 1]?.kind === 'number' && words[at + 1]?.kind !== 'turn';
}
