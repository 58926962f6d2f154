import { MOST_RECORD_TURNS } from '../limits.ts';
import type { Fault } from '../record-error.ts';
import { resolveFigures } from './figures.ts';
import type { Tag, Token } from './scan.ts';
import { tooManyTurns } from './too-many.ts';
import { headOf, isForeign, isPlay, type Word } from './words.ts';

/** The part of a text that belongs to one game. */
export interface Section {
  readonly tags: Tag[];
  /** The words of each line that has any. */
  readonly lines: Word[][];
  /** The line of the first variation. */
  variationLine?: number;
  /** Where the words stop because something could not be read. */
  fault?: Fault;
}

/** Too many turns even if each has a number and a capture apart, so the rest of the text need not be read. */
const HOPELESS_LENGTH = 3 * MOST_RECORD_TURNS;

/** Cuts a text into games: after a result, before tags or a position, and where the numbers start again. */
export function* sectionsOf(tokens: Iterable<Token>): Generator<Section> {
  let section: Section = { tags: [], lines: [] };
  let [played, hasEvent, hasPosition, inProse] = [false, false, false, false];
  let [resultLine, length] = [0, 0];

  function startsGame(token: Token): boolean {
    if (token.kind === 'fault' || token.kind === 'variation') return false;
    if (token.kind === 'tag') return played || resultLine > 0 || (hasEvent && isEvent(token));
    if (token.kind === 'position') return played || resultLine > 0 || hasPosition;
    if (resultLine === 0 || token.kind === 'comment' || token.kind === 'result') return false;
    return token.line > resultLine || (token.kind === 'number' && Number.parseInt(token.text, 10) === 1);
  }

  for (const token of tokens) {
    if (startsGame(token)) {
      yield* splitAtRestarts(section);
      section = { tags: [], lines: [] };
      [played, hasEvent, hasPosition, resultLine, length] = [false, false, false, 0, 0];
    }
    if (token.kind === 'fault') section.fault ??= token.fault;
    else if (token.kind === 'variation') section.variationLine ??= token.line;
    else if (token.kind === 'tag') {
      section.tags.push(token);
      hasEvent ||= isEvent(token);
    } else if (token.kind === 'position') {
      section.tags.push({ name: 'FEN', value: token.text, line: token.line });
      hasPosition = true;
    } else {
      if (section.lines.at(-1)?.[0].line !== token.line) {
        section.lines.push([]);
        inProse = false;
      }
      section.lines.at(-1)?.push(token);
      inProse ||= isForeign(token);
      if (/^1\.?$/.test(token.text) && section.lines.at(-1)?.length === 1) length = 0;
      else if (!inProse && (token.kind === 'turn' || token.kind === 'figure')) length += 1;
      if (length > HOPELESS_LENGTH) throw tooManyTurns(token.line);
      played ||= !inProse && (isPlay(token) || (token.kind === 'figure' && token.text.length !== 4));
      if (token.kind === 'result' && (played || (!inProse && section.tags.length > 0)))
        resultLine = token.line;
    }
  }
  yield* splitAtRestarts(section);
}

function isEvent(tag: Tag): boolean {
  return tag.name.toLowerCase() === 'event';
}

/** Typed games often follow each other with no result between them. A lone 1 is more likely a mistyped number. */
function* splitAtRestarts(section: Section): Generator<Section> {
  const lines = resolveFigures(section.lines);
  const numbered = lines.flatMap((words, index) => {
    const head = headOf(words);
    if (!head.some(isPlay)) return [];
    const numbers = head.filter(({ kind }) => kind === 'number');
    return numbers.map((word) => ({ index, value: Number.parseInt(word.text, 10), leads: word === head[0] }));
  });
  let start = 0;
  for (const [place, { index, value, leads }] of section.tags.length > 0 ? [] : numbered.entries()) {
    const [before, after] = [numbered[place - 1], numbered[place + 1]];
    if (value !== 1 || !leads || !(before?.value > 1) || !(after?.value <= 2)) continue;
    let end = index;
    while (!headOf(lines[end - 1]).some(isPlay)) end -= 1;
    yield { tags: [], lines: lines.slice(start, end), variationLine: section.variationLine };
    start = end;
  }
  yield { ...section, lines: lines.slice(start) };
}
