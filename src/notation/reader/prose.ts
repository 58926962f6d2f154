import { plainText } from '../plain-text.ts';
import { leadingNumber } from './sections.ts';
import { isApart } from './verdict.ts';
import { STOCK_REMARKS } from './vocabulary.ts';
import {
  count,
  headOf,
  isBracketed,
  isForeign,
  isPlay,
  isTurn,
  joined,
  mayBeTurn,
  type Row,
  type Word,
} from './words.ts';

export interface Sifted {
  /** The words of the game, with a `remark` wherever text was set aside. A foreign word among them is a fault. */
  readonly words: Word[];
  /** The remarks that are whole lines. */
  readonly lines: Set<Word>;
  /** Turns that were taken for play, although they may be the first word of a sentence. */
  readonly unsure: Set<Word>;
}

/**
 * Parts each row into play and remark. It never decides that this is safe: each remark keeps its words, and
 * `doubts.ts` refuses the record unless something else in it shows that no turn was lost or made up.
 */
export function siftProse(rows: Row[]): Sifted {
  const sifted: Sifted = { words: [], lines: new Set(), unsure: new Set() };
  const numberOne = rows.findIndex((row) => leadingNumber(row) === 1 && headOf(row).some(isPlay));
  const numbered = rows.some((row) => leadingNumber(row) !== null);
  let begun = false;
  const isUsual = usualFillers(rows);
  for (const [index, whole] of rows.entries()) {
    const row: Row = withFillersSettled(whole, isUsual, !begun);
    const [kept, remark]: [Row, Row] = !row.some(isForeign)
      ? [row, []]
      : begun || index === numberOne
        ? partRow(row, numbered, sifted.unsure)
        : partFirstRow(row, index < numberOne, sifted);
    for (const word of kept) sifted.words.push(word);
    setAside(remark, kept.length === 0, sifted);
    begun ||= kept.some(isPlay);
  }
  return sifted;
}

/** Only words such as "good game", which say nothing about which turn was played. */
export function isStock(words: Word[]): boolean {
  return words.every((word) => !isForeign(word) || word.kind === 'sign' || STOCK_REMARKS.has(word.value));
}

export function isMostlyProse(words: Word[]): boolean {
  return count(words, isPlay) <= count(words, (word) => isForeign(word) || word.kind === 'filler');
}

/** In a record that is written in words, any filler is usual. In others, one that stands beside several turns. */
function usualFillers(rows: Row[]): (word: Word) => boolean {
  const counts = new Map<string, number>();
  let [fillers, turns] = [0, 0];
  for (const row of rows.filter((words) => words.some(isTurn))) {
    for (const { kind, value } of headOf(row)) {
      if (kind === 'turn') turns += 1;
      if (kind !== 'filler') continue;
      fillers += 1;
      counts.set(value, (counts.get(value) ?? 0) + 1);
    }
  }
  return ({ value }) => 2 * fillers > turns || (counts.get(value) ?? 0) > 1;
}

/** `Move to g7` is a turn after a number or a side, or in a record that is written so. Elsewhere it may be advice. */
function withFillersSettled(row: Row, isUsual: (word: Word) => boolean, isFirst: boolean): Row {
  if (!row.some(({ kind }) => kind === 'filler')) return row;
  const [first, last] = [row.findIndex(isPlay), lastIndex(row, isPlay)];
  const opens = isFirst || isAnchored(row) || row[first]?.gap.includes(':');
  const isFiller = (word: Word, at: number) =>
    first >= 0 && (isUsual(word) || (opens && (at < first || at > last)));
  return row.map((word, at) =>
    word.kind === 'filler' && !isFiller(word, at) ? { ...word, kind: 'prose' } : word,
  );
}

function isAnchored(row: Row): boolean {
  const first = row.findIndex(isPlay);
  return row.slice(0, Math.max(first, 0)).some(({ kind }) => kind === 'number' || kind === 'side');
}

/** Above the first turn, a row is a title, unless it is play with a label before it or a remark after it. */
function partFirstRow(row: Row, aboveNumbers: boolean, sifted: Sifted): [Row, Row] {
  const head = headOf(row);
  if (aboveNumbers)
    return isMostlyProse(row.filter(({ text }) => !/^\d+$/.test(text))) ? [[], row] : [row, []];
  if (count(head, isTurn) >= (isAnchored(head) ? 1 : 2)) return partRow(row, false, sifted.unsure);
  const start = row.findIndex(
    (word, at) =>
      at > 0 &&
      ((isTurn(word) && word.gap.includes(':')) ||
        (word.kind === 'number' && word.value === '1' && row[at + 1]?.kind === 'turn')),
  );
  const [label, rest] = [row.slice(0, Math.max(start, 0)), row.slice(start)];
  const isLabel =
    label.some(({ kind }) => kind === 'prose') &&
    !label.some((word) => word.kind === 'colour' || (mayBeTurn(word) && !/^\d+$/.test(word.text)));
  if (isLabel && count(headOf(rest), isTurn) >= (rest[0].kind === 'number' ? 2 : 3)) {
    setAside(label, true, sifted);
    return partRow(rest, false, sifted.unsure);
  }
  return isMistyped(row.slice(head.length)) ? [row, []] : [[], row];
}

function partRow(whole: Row, numbered: boolean, unsure: Set<Word>): [Row, Row] {
  const row = withoutAsides(whole);
  let end = headOf(row).length;
  if (end === row.length || isMistyped(row.slice(end))) return [row, []];
  while (['filler', 'dash'].includes(row[end - 1]?.kind)) end -= 1;
  const [head, tail] = [row.slice(0, end), row.slice(end)];
  const last = lastIndex(head, isPlay);
  if (last < 0) return head.some(({ kind }) => kind === 'result') ? [head, tail] : [[], row];
  // Without a number or a side before it, a turn or two are as likely the start of a sentence.
  if (!isAnchored(head) && (numbered || count(head, isTurn) < 2)) return [[], row];
  const closed =
    head.slice(last + 1).some(({ kind }) => kind !== 'mark') || isApart(tail[0]) || tail[0].kind === 'score';
  if (closed || (isStock(tail) && !tail.some(mayBeTurn))) return [head, tail];
  unsure.add(head[last]);
  return [head, tail];
}

/** A stock remark before a move number, as in `1. d6 f4 nice 2. b6`, does not end the row's play. */
function withoutAsides(row: Row): Row {
  const words: Row = [];
  let start = 0;
  for (const [at, word] of row.entries()) {
    if (word.kind !== 'number' && word.kind !== 'side') continue;
    const part = row.slice(start, at);
    const head = headOf(part);
    const aside = part.slice(head.length);
    if (!isStock(aside) || aside.some(mayBeTurn) || (aside.length > 0 && !head.some(isPlay))) break;
    for (const kept of head) words.push(kept);
    if (aside.length > 0) words.push(remarkOf(aside));
    start = at;
  }
  return words.concat(row.slice(start));
}

/** What follows the play is no remark, but a turn with a slip of the pen. */
function isMistyped(tail: Row): boolean {
  const hasWords = tail.some(({ kind }) => kind === 'prose' || kind === 'colour' || kind === 'score');
  return hasWords
    ? tail[0].kind === 'slip' && mayBeTurn(tail[0])
    : !isStock(tail) && tail[0].text.length < 20;
}

function setAside(words: Row, isLine: boolean, sifted: Sifted): void {
  if (words.length === 0) return;
  const remark = remarkOf(words);
  sifted.words.push(remark);
  if (isLine) sifted.lines.add(remark);
}

function remarkOf(words: Row): Word {
  const remark = joined(words, 'remark', '');
  const hasText = words.some((word) => word.kind !== 'sign' && word.kind !== 'dash' && word.kind !== 'mark');
  const said = words.flatMap((word) =>
    word.kind === 'remark' ? (word.words ?? []) : isBracketed(word) ? [] : word,
  );
  return { ...remark, value: hasText ? plainText(remark.text) : '', words: said };
}

function lastIndex(words: Row, test: (word: Word) => boolean): number {
  let index = words.length - 1;
  while (index >= 0 && !test(words[index])) index -= 1;
  return index;
}
