import { inReadingOrder } from '../../rules/layout.ts';
import { POINTS } from '../../rules/vocabulary.ts';
import { count, headOf, isPlay, type Row, type Word } from './words.ts';

/** PlayOK numbers the points from 1, row by row from the top. */
const NUMBERED_POINTS = inReadingOrder(POINTS);

/** Decides whether a game's bare figures are PlayOK's turns or move numbers that lack their dot. */
export function resolveFigures(rows: Row[]): Row[] {
  if (!rows.some((row) => row.some(isFigure))) return rows;
  const words = rows.flat();
  const heads = rows.map(headOf);
  const hasNumbers = heads.some((head) => head[0]?.kind === 'number' && head.some(isFigure));
  const inFigures =
    !heads.some((head) => head.some(isPlay)) &&
    (hasNumbers || count(words, isFigure) > Math.max(1, 2 * count(words, isPlay)));
  const rowNumbers = inFigures && !hasNumbers ? rowNumbersAmong(heads) : new Set<Word>();

  function resolve(word: Word, at: number, row: Row): Word {
    if (word.words && inFigures) return { ...word, words: word.words.map(resolve) };
    if (!isFigure(word)) return word;
    const [before, after] = [row[at - 1], row[at + 1]];
    if (/^\d{4}$/.test(word.text) && !before && !after) return { ...word, kind: 'prose' };
    if (rowNumbers.has(word)) return { ...word, kind: 'number' };
    if (inFigures)
      return { ...word, kind: word.value[0] === 'x' ? 'take' : 'turn', value: lettered(word.value) };
    // Where no move number can stand, a figure is a turn that has lost its letter.
    const astray =
      (before?.kind === 'number' && /\D/.test(before.text)) || (before?.kind === 'turn' && !after);
    return { ...word, kind: /^\d+$/.test(word.text) && !astray ? 'number' : 'slip' };
  }
  return rows.map((row) => row.map(resolve));
}

/** A turn in PlayOK's numbers as a turn in letters. A number that is no point stays, and so spoils the turn. */
function lettered(text: string): string {
  return text.replace(/\d+/g, (figure) => NUMBERED_POINTS[Number(figure) - 1] ?? figure);
}

function isFigure({ kind }: Word): boolean {
  return kind === 'figure';
}

/** In rows of three figures the first counts the rows, also when the rows have been run together. */
function rowNumbersAmong(heads: Row[]): Set<Word> {
  const rows = heads.map((head) => head.filter(isFigure)).filter((row) => row.length > 0);
  const all = rows.flat();
  const counts = (row: Row, index: number) => row.length > 1 && row[0].text === String(index + 1);
  const inThrees = rows.length > 1 && rows[0].length === 3 && rows.every((row) => row.length <= 3);
  if (inThrees || (rows.length > 1 && rows.slice(0, 3).every(counts)))
    return new Set(rows.map((row) => row[0]));
  const runTogether = all[0]?.text === '1' && all[3]?.text === '2' && (all[6]?.text ?? '3') === '3';
  return new Set(runTogether ? all.filter((_, index) => index % 3 === 0) : []);
}
