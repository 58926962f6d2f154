import { DEEPEST_VARIATION } from '../limits.ts';
import { plainText } from '../plain-text.ts';
import type { Fault } from '../record-error.ts';
import { isForeign, isPlay, type Word, wordsOf } from './words.ts';

export interface Tag {
  readonly name: string;
  readonly value: string;
  readonly line: number;
}

export type Token =
  | Word
  | ({ readonly kind: 'tag' } & Tag)
  | { readonly kind: 'variation'; readonly line: number }
  | { readonly kind: 'fault'; readonly fault: Fault };

/** PGN's escape, a chat's code fence, and the line that tells Excel the separator. */
const IGNORED_LINE = /^(?:%|\s*```\w*\s*$|"?sep=."?\s*$)/i;

/** As much of the text after a semicolon as is needed to tell turns from a comment. */
const LONGEST_FIELD = 200;

const RULE_TAG = '(?:variant|fen|flying|drawlimit)\\b';
const TAG_START = String.raw`\[\s*(?:[a-z]\w+\s*["“”„]|[a-z]\s+"|${RULE_TAG})`;
const CAPTURE_IN_BRACKETS = String.raw`\(\s?[x×]\s?[a-g][1-7]\s?\)`;
const STRUCTURE = new RegExp(`${CAPTURE_IN_BRACKETS}|[{(;]|${TAG_START}`, 'gi');
const STRUCTURE_IN_VARIATION = /[{();]/g;
const TAG_FORMS = [
  /\[\s*(\w+)\s*"((?:\\.|[^\\])*?)"\s*\]/y,
  /\[\s*(\w+)\s*[“”„](.*?)["“”]\s*\]/y,
  /\[\s*(\w+)[\s:]([^"[\]]*)\]/y,
];

/** Separates tags, comments and variations from the words of the main line. */
export function* scan(lines: string[]): Generator<Token> {
  let row = 0;
  let column = 0;
  let sawTag = false;
  let rowOfSeparators = -1;

  function find(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = column;
    const match = pattern.exec(lines[row]);
    if (match) column = pattern.lastIndex;
    return match;
  }

  function nextRow(): void {
    row += 1;
    column = 0;
  }

  /** Reads on to the closing brace; `null` if there is none. */
  function comment(): string | null {
    const parts: string[] = [];
    for (; row < lines.length; nextRow()) {
      const end = lines[row].indexOf('}', column);
      parts.push(lines[row].slice(column, end < 0 ? undefined : end));
      if (end < 0) continue;
      column = end + 1;
      return parts.join(' ');
    }
    return null;
  }

  function variation(line: number): Token {
    for (let depth = 1; row < lines.length; ) {
      const sign = find(STRUCTURE_IN_VARIATION)?.[0];
      if (sign === '{') comment();
      else if (sign === '(') depth += 1;
      else if (sign === ')') depth -= 1;
      else nextRow();
      if (depth === 0) return { kind: 'variation', line };
      if (depth > DEEPEST_VARIATION) {
        const message = `variations are nested more than ${DEEPEST_VARIATION} deep`;
        row = lines.length;
        return { kind: 'fault', fault: { code: 'too-deep', message, line } };
      }
    }
    return unclosed('(', line);
  }

  function tag(start: number, line: number): Token {
    for (const form of TAG_FORMS) {
      column = start;
      const match = find(form);
      if (match) return { kind: 'tag', name: match[1], value: tagValue(match[2]), line };
    }
    const text = lines[row].slice(start);
    nextRow();
    return {
      kind: 'fault',
      fault: { code: 'bad-tag', message: 'a tag looks like [Name "value"]', line, text },
    };
  }

  while (row < lines.length) {
    const [text, line, from] = [lines[row], row + 1, column];
    if (from === text.length || (from === 0 && IGNORED_LINE.test(text))) {
      nextRow();
      continue;
    }
    const match = find(STRUCTURE);
    if (match?.index !== from) yield* wordsOf(text.slice(from, match?.index), line);
    if (!match) nextRow();
    else if (match[0] === '(') yield variation(line);
    else if (match[0].startsWith('(')) yield* wordsOf(match[0].slice(1, -1), line);
    else if (match[0] === '{') {
      const content = comment();
      yield content === null ? unclosed('{', line) : commentOf(content, line);
    } else if (match[0] !== ';') {
      sawTag = true;
      yield tag(match.index, line);
    } else if (rowOfSeparators === row || separatesTurns(text, match.index, sawTag)) rowOfSeparators = row;
    else {
      yield commentOf(text.slice(column).replace(/^;+/, ''), line);
      nextRow();
    }
  }
}

/** A semicolon starts a comment in PGN, but parts the cells of a spreadsheet and the turns of a typed list. */
function separatesTurns(text: string, index: number, inPgn: boolean): boolean {
  const fields = text.slice(index + 1).split(';');
  const attached = index > 0 && /\S/.test(text[index - 1]);
  if (fields.length === 1 && !attached && (inPgn || text.slice(0, index).trim() === '')) return false;
  return fields.some((field) => {
    const words = field ? [...wordsOf(field.slice(0, LONGEST_FIELD).split(/[{(]/, 1)[0], 0)] : [];
    const looksPlayed = (word: Word) =>
      isPlay(word) ||
      word.kind === 'slip' ||
      /^[a-g]{1,2}$/i.test(word.text) ||
      (word.kind === 'figure' && (attached || fields.length > 1));
    return words.some(looksPlayed) && words.every((word) => looksPlayed(word) || !isForeign(word));
  });
}

function tagValue(written: string): string {
  return plainText(written.replace(/\\(["\\])/g, '$1'));
}

function commentOf(text: string, line: number): Word {
  return { kind: 'comment', text: plainText(text).trim(), line };
}

function unclosed(text: string, line: number): Token {
  return {
    kind: 'fault',
    fault: { code: 'unclosed-bracket', message: 'this bracket is never closed', line, text },
  };
}
