import { AROUND_A_RESULT, CLOCK, DRAWS, LOSES, SERIES, STOCK_REMARKS, WINS } from './vocabulary.ts';
import { isBracketed, isForeign, isPlay, joined, type Row, type Word } from './words.ts';

const LONGEST_VERDICT = 12;

/**
 * A result counts where it stands by itself, or among words that all speak of this game's end: `Sonuç: 1-0`,
 * `Black resigns`. Among any other words it becomes a `score`, which may as well be that of a match.
 */
export function settleResults(row: Row): Row {
  const firstForeign = row.findIndex(isForeign);
  if (firstForeign < 0) return row;
  let start = firstForeign;
  while (['result', 'filler', 'dash'].includes(row[start - 1]?.kind)) start -= 1;
  const [head, tail] = [row.slice(0, start), row.slice(start)];
  const said = tail.filter((word) => !isBracketed(word) && !['dash', 'mark', 'sign'].includes(word.kind));
  const result =
    said.length <= LONGEST_VERDICT && !tail.some(({ text }) => text.endsWith('?')) && verdictOf(said);
  if (result) {
    const unbracketed = tail.filter((word) => !isBracketed(word));
    return [...head, ...tail.filter(isBracketed), joined(unbracketed, 'result', result)];
  }
  // `3. g4 1-0 - what a game` ends a game.
  const ends = head.some(isPlay) && tail[0].kind === 'result' && tail[1] && isApart(tail[1]);
  const demote = (word: Word, index: number): Word =>
    word.kind === 'result' && !(ends && index === 0)
      ? { ...word, kind: word.value === '*' ? 'sign' : 'score' }
      : word;
  return [...head, ...tail.map(demote)];
}

/** Whether punctuation parts a word from the one before it. A comma and a space may stand within a sentence. */
export function isApart({ kind, gap }: Word): boolean {
  return kind === 'sign' || kind === 'dash' || kind === 'mark' || !/^(?:,? |'|)$/.test(gap);
}

function verdictOf(words: Word[]): string | null {
  const has = (list: ReadonlySet<string>) => words.some(({ value }) => list.has(value));
  const lists = [WINS, LOSES, DRAWS, CLOCK, AROUND_A_RESULT];
  const figures = words.filter(({ kind }) => kind === 'result').map(({ value }) => value);
  const colours = words.filter(({ kind }) => kind === 'colour');
  const others = words.filter(
    ({ kind, value }) => kind !== 'result' && kind !== 'colour' && !lists.some((list) => list.has(value)),
  );
  const decided = has(WINS) !== has(LOSES);
  const [name] = others;
  const isName = others.length === 1 && decided && name.kind === 'prose' && /^\p{Lu}/u.test(name.text);
  const isStock = others.every(({ value }) => STOCK_REMARKS.has(value) && !SERIES.has(value));
  if (others.length > 0 && !(figures.length > 0 && (isName || isStock))) return null;
  if (colours.length > 0 && !decided) return null;
  const worded = colours.length === 1 ? [(colours[0].value === 'white') === has(WINS) ? '1-0' : '0-1'] : [];
  const [result, ...rivals] = new Set([...figures, ...worded, ...(has(DRAWS) ? ['1/2-1/2'] : [])]);
  return rivals.length === 0 ? (result ?? null) : null;
}
