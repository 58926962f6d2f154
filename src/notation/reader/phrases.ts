import { AND, IS_TAKEN, MOVE, PLAYER, ROUND, SLIDES_TO, TAKES, TAKES_LAST } from './vocabulary.ts';
import { isForeign, isTurn, joined, type Row, type Word } from './words.ts';

/** How many words make the phrase, and the one word that they become. */
type Phrase = [length: number, kind: Word['kind'], value: string];

/** Joins turns and move numbers that are written in words: `c4 to c5`, `d2'yi aldı`, `Zug 3`. */
export function joinPhrases(row: Row): Row {
  if (!row.some((word) => isForeign(word) || word.kind === 'filler' || word.kind === 'dash')) return row;
  const words: Row = [];
  for (let at = 0; at < row.length; ) {
    const phrase =
      playerPhrase(row, at) || (at === 0 && numberPhrase(row)) || takePhrase(row, at) || turnPhrase(row, at);
    words.push(phrase ? joined(row.slice(at, at + phrase[0]), phrase[1], phrase[2]) : row[at]);
    at += phrase?.[0] ?? 1;
  }
  return words;
}

/** `Player 1` and `2. oyuncu`, but not `1. Spieler Weiß`. */
function playerPhrase(row: Row, at: number): Phrase | null {
  const [first, second, third] = [row[at], row[at + 1], row[at + 2]];
  if (!second || third?.kind === 'colour' || !(PLAYER.has(first.value) || PLAYER.has(second.value)))
    return null;
  const number = PLAYER.has(first.value) ? second : first;
  return number.value === '1' || number.value === '2'
    ? [2, 'colour', number.value === '1' ? 'white' : 'black']
    : null;
}

function numberPhrase(row: Row): Phrase | null {
  const pair = row.slice(0, 2);
  const number = pair.find(
    ({ kind, value }) => kind === 'number' || (kind === 'figure' && /^\d+$/.test(value)),
  );
  const word = pair.find((other) => other !== number);
  if (!number || !word) return null;
  const counts = row.some(isTurn)
    ? MOVE.has(word.value) || ROUND.has(word.value)
    : MOVE.has(word.value) && row.length === 2;
  return counts ? [2, 'number', number.value] : null;
}

function takePhrase(row: Row, at: number): Phrase | null {
  const start = AND.has(row[at].value) ? at + 1 : at;
  if (TAKES.has(row[start]?.value)) {
    const point = afterFillers(row, start + 1);
    if (isPoint(row[point])) return [point + 1 - at, 'take', `x${row[point].value}`];
  }
  if (!isPoint(row[start])) return null;
  const isObject = hasSuffix(row[start + 1], /^y?[iu]$|^[dt][ae]ki$/);
  const verb = afterFillers(row, start + (isObject ? 2 : 1));
  // In `f6 alır d2`, the stone that is taken follows the verb.
  const takes =
    TAKES_LAST.has(row[verb]?.value) && (isObject || row[start].gap.includes(',') || !isPoint(row[verb + 1]));
  return takes || IS_TAKEN.has(row[verb]?.value) ? [verb + 1 - at, 'take', `x${row[start].value}`] : null;
}

function turnPhrase(row: Row, at: number): Phrase | null {
  if (!isPoint(row[at])) return null;
  const [from, link, to] = [row[at], row[at + 1], row[at + 2]];
  const isDash =
    link?.kind === 'dash' && link.text.length < 3 && [link, to].every((word) => /^\s$/.test(word?.gap));
  // In `c3 - a4 to a1`, the dash parts two turns.
  const leads = isDash ? !leadsOn(row[at + 3]) && !takePhrase(row, at + 2) : leadsOn(link);
  const slides = leads && to?.kind === 'turn' && !to.value.includes('-');
  const length = slides ? 3 : 1;
  const whole = hasSuffix(row[at + length], /^y?[ae]$/) ? length + 1 : length;
  return whole > 1 ? [whole, 'turn', slides ? `${from.value}-${to.value}` : from.value] : null;
}

function leadsOn(word: Word | undefined): boolean {
  return hasSuffix(word, /^[dt][ae]n$/) || (word?.gap === ' ' && SLIDES_TO.has(word.value));
}

function afterFillers(row: Row, start: number): number {
  let at = start;
  while (at < start + 3 && (row[at]?.kind === 'filler' || /^(?:the|den|tasini)$/.test(row[at]?.value)))
    at += 1;
  return at;
}

function isPoint(word: Word | undefined): boolean {
  return word?.kind === 'turn' && word.value.length === 2;
}

/** A Turkish case ending, which follows a point's name after an apostrophe. */
function hasSuffix(word: Word | undefined, ending: RegExp): boolean {
  return (
    word !== undefined &&
    (word.gap === "'" || (word.gap === ' ' && word.value.length > 1)) &&
    ending.test(word.value)
  );
}
