import { gridOf } from '../../rules/points.ts';
import { POINTS } from '../../rules/vocabulary.ts';
import { headOf, isPlay, type Word } from './words.ts';

/** PlayOK numbers the points from 1, row by row from the top. */
const NUMBERED_POINTS = POINTS.toSorted((a, b) => gridOf(a).row - gridOf(b).row || a.localeCompare(b));

/** A turn in PlayOK's numbers as a turn in letters. A number that is no point stays, and so spoils the turn. */
export function lettered(text: string): string {
  return text.replace(/\d+/g, (figure) => NUMBERED_POINTS[Number(figure) - 1] ?? figure);
}

/** Decides whether a game's bare figures are PlayOK's turns or move numbers that lack their dot. */
export function resolveFigures(lines: Word[][]): Word[][] {
  const words = lines.flat();
  const figures = words.filter(({ kind }) => kind === 'figure');
  if (figures.length === 0) return lines;
  const heads = lines.map(headOf);
  const hasNumbers = heads.some((head) => head[0]?.kind === 'number' && head.some(isFigure));
  const inFigures =
    !heads.some((head) => head.some(isPlay)) &&
    (hasNumbers || figures.length > Math.max(1, 2 * words.filter(isPlay).length));
  const rowNumbers = inFigures && !hasNumbers ? rowNumbersAmong(heads) : new Set<Word>();

  function kindOf(word: Word, before?: Word, after?: Word): Word['kind'] {
    if (/^\d{4}$/.test(word.text) && !before && !after) return 'prose';
    // Where no move number can stand, a figure is a turn that has lost its letter.
    const astray = before?.kind === 'number' || (before?.kind === 'turn' && !after);
    if (!inFigures) return /^\d+$/.test(word.text) && !astray ? 'number' : 'slip';
    if (rowNumbers.has(word)) return 'number';
    return /^x/i.test(word.text) ? 'take' : 'turn';
  }
  return lines.map((line) =>
    line.map((word, at) =>
      isFigure(word) ? { ...word, kind: kindOf(word, line[at - 1], line[at + 1]) } : word,
    ),
  );
}

function isFigure({ kind }: Word): boolean {
  return kind === 'figure';
}

/** In rows of three figures the first counts the rows, also when the rows have been run together. */
function rowNumbersAmong(heads: Word[][]): Set<Word> {
  const rows = heads.map((head) => head.filter(isFigure)).filter((row) => row.length > 0);
  const all = rows.flat();
  const counts = (row: Word[], index: number) => row.length > 1 && row[0].text === String(index + 1);
  const inThrees = rows.length > 1 && rows[0].length === 3 && rows.every((row) => row.length <= 3);
  if (inThrees || (rows.length > 1 && rows.slice(0, 3).every(counts)))
    return new Set(rows.map((row) => row[0]));
  const runTogether = all[0]?.text === '1' && all[3]?.text === '2' && (all[6]?.text ?? '3') === '3';
  return new Set(runTogether ? all.filter((_, index) => index % 3 === 0) : []);
}
