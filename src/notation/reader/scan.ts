import { parseComment } from '../comment.ts';
import { DEEPEST_VARIATION } from '../limits.ts';
import { plainText } from '../plain-text.ts';
import { RecordError } from '../record-error.ts';
import type { Budget } from './budget.ts';
import { faultAt } from './faults.ts';
import { jsonAt } from './json.ts';
import { LINK } from './link.ts';
import { joinPhrases } from './phrases.ts';
import type { Piece } from './piece.ts';
import { afterSemicolon } from './semicolon.ts';
import { Tables } from './table.ts';
import { settleResults } from './verdict.ts';
import { simplify } from './vocabulary.ts';
import { isForeign, type Row, type Word, wordsOf } from './words.ts';

/** PGN's escape, a chat's code fence, and the line that tells Excel the separator. */
const IGNORED_LINE = /^(?:%|\s*```\w*\s*$|"?sep=."?\s*$)/i;

const TAG_START = String.raw`\[\s{0,9}(?:[a-z]\w{1,99}\s{0,9}["“”„]|[a-z]\s+"|(?:variante?|varyant|fen|flying|drawlimit|mills)\b|(?:sonuç|uçma|oyuntürü)\s{0,9}["“”„])`;
const SAD_FACE = String.raw`:-?\({1,9}(?=\s|$)`;
const STRUCTURE = new RegExp(`${SAD_FACE}|[{(;]|${TAG_START}|${LINK}`, 'gi');
const LINK_IN_BRACKETS = new RegExp(`^\\([^()]*?${LINK}`);
const STRUCTURE_IN_VARIATION = /[{();]/g;
const TAG_FORMS = [
  /\[\s*([\wçüÇÜ]+)\s*"((?:\\.|[^\\])*?)"\s{0,9}\]/y,
  /\[\s*([\wçüÇÜ]+)\s*[“”„](.*?)["“”]\s{0,9}\]/y,
  /\[\s*(\w+)[\s:]([^"[\]]*)\]/y,
];
/** A mail quotes its lines with `>`. */
const NEXT_WORD = /[^\s>]{1,200}/g;
const LONGEST_TAG = 10_000;

/** No bracket reaches into the next game. */
const TAG_LINE = /^\[\w+ "/;
/** A bracket that holds one of these was left open, and is closed by the bracket of something else. */
const SWALLOWED_TURNS = /\d\.\s*[a-g]?\d[^{]{0,200}\{/;
const NUMBER_WITH_BRACKET = /^\s*\d+[-.]?\)/;

/** Cuts a text into tags, links and rows of words. A comment or a variation is one word. */
export class Scanner {
  readonly #lines: string[];
  readonly #budget: Budget;
  readonly #tables = new Tables();
  #index = 0;
  #column = 0;
  #row: Row = [];
  #tagged = false;
  #played = false;
  #inProse = false;
  #semicolonsPart = false;
  #sawStrayBrace = false;

  constructor(lines: string[], budget: Budget) {
    this.#lines = lines;
    this.#budget = budget;
  }

  *pieces(): Generator<Piece> {
    while (this.#index < this.#lines.length) {
      const written = this.#text;
      const text = written && !IGNORED_LINE.test(written) ? this.#tables.flatten(written) : '';
      if (typeof text === 'object')
        yield { kind: 'fault', fault: faultAt(text.code, { line: this.#line, text: text.text }) };
      if (typeof text === 'object' || text === '') {
        if (/\S/.test(written)) this.#budget.spend('prose', this.#line);
        this.#nextLine();
        continue;
      }
      this.#lines[this.#index] = text;
      yield* this.#rowPieces();
    }
  }

  get #text(): string {
    return this.#lines[this.#index] ?? '';
  }

  get #line(): number {
    return this.#index + 1;
  }

  #nextLine(): void {
    this.#index += 1;
    this.#column = 0;
  }

  #nextWord(): string {
    for (
      let [index, column] = [this.#index, this.#column];
      index < this.#lines.length;
      [index, column] = [index + 1, 0]
    ) {
      NEXT_WORD.lastIndex = column;
      const word = NEXT_WORD.exec(this.#lines[index])?.[0];
      if (word) return word;
    }
    return '';
  }

  *#rowPieces(): Generator<Piece> {
    [this.#inProse, this.#semicolonsPart] = [false, false];
    for (let goesOn = true; goesOn; ) {
      const from = this.#column;
      const match = this.#find();
      for (const word of wordsOf(this.#text.slice(from, match?.index), this.#line)) {
        if (word.value === '1' && this.#row.at(-1)?.kind === 'result') yield* this.#endRow();
        this.#add(word);
      }
      if (!match) break;
      const outcome = this.#structure(match);
      if (typeof outcome === 'object') {
        yield* this.#endRow();
        yield outcome;
      }
      goesOn = outcome !== 'ends-line' && !(typeof outcome === 'object' && outcome.kind === 'fault');
    }
    yield* this.#endRow();
    // After a bracket that was never closed, the next game's first line is still to be read.
    if (this.#column > 0 || !TAG_LINE.test(this.#text)) this.#nextLine();
  }

  #find(): RegExpExecArray | null {
    STRUCTURE.lastIndex = this.#column;
    let match = STRUCTURE.exec(this.#text);
    while (match && (match[0][0] === ':' || (match[0] === ';' && this.#semicolonsPart))) {
      match = STRUCTURE.exec(this.#text);
    }
    this.#column = match ? STRUCTURE.lastIndex : this.#text.length;
    return match;
  }

  *#endRow(): Generator<Piece> {
    if (this.#row.length === 0) return;
    const row = settleResults(joinPhrases(this.#row));
    this.#row = [];
    yield { kind: 'row', row };
  }

  #add(word: Word): void {
    this.#budget.spend(word.kind, word.line);
    this.#row.push(word);
    this.#inProse ||= isForeign(word);
    if (word.kind === 'result') this.#played = false;
    else if (!this.#inProse && (word.kind === 'turn' || word.kind === 'figure')) this.#played = true;
  }

  #structure({ 0: sign, index: start }: RegExpExecArray): Piece | 'ends-line' | undefined {
    if (sign === '(') return this.#roundBracket(start);
    if (sign === '{') return this.#brace(start);
    if (sign[0] === '[') return this.#tag(start);
    if (sign !== ';') return { kind: 'link', text: sign, line: this.#line, next: this.#nextWord() };
    const comment = afterSemicolon(this.#text, start, this.#row, this.#tagged, this.#line);
    if (comment) {
      for (const word of comment.words ?? [])
        this.#budget.spend(isForeign(word) ? word.kind : 'comment', word.line);
      this.#add(comment);
      return 'ends-line';
    }
    [this.#semicolonsPart, this.#column] = [true, start];
    return undefined;
  }

  /** In a title or a remark, a bracket that its line does not close is just a sign. */
  #stray(start: number): 'ends-line' {
    this.#add({ kind: 'sign', text: this.#text[start], value: '', gap: ' ', line: this.#line });
    for (const word of wordsOf(this.#text.slice(start + 1), this.#line)) this.#add(word);
    this.#column = this.#text.length;
    return 'ends-line';
  }

  #roundBracket(start: number): Piece | 'ends-line' | undefined {
    const line = this.#line;
    if (!this.#played && !this.#tagged && LINK_IN_BRACKETS.test(this.#text.slice(start, start + 300)))
      return undefined;
    const inText = this.#inProse || !this.#played;
    const variation = this.#variation(1, inText);
    if (!variation) return inText ? this.#stray(start) : unclosed('(', line);
    const [only, ...others] = variation.words ?? [];
    const isNumber = only?.kind === 'figure' && this.#row.length === 0;
    const standsOutside =
      others.length === 0 && (isNumber || only?.kind === 'take' || only?.kind === 'result');
    this.#add(standsOutside ? { ...only, kind: isNumber ? 'number' : only.kind, gap: ' ' } : variation);
    return undefined;
  }

  /** Reads on to the closing bracket; `null` if there is none. */
  #variation(depth: number, oneLine: boolean): Word | null {
    const line = this.#line;
    if (depth > DEEPEST_VARIATION) throw new RecordError(faultAt('too-deep', { line }));
    const words: Word[] = [];
    const add = (word: Word) => {
      this.#budget.spend(word.kind, word.line);
      words.push(word);
    };
    while (this.#index < this.#lines.length) {
      STRUCTURE_IN_VARIATION.lastIndex = this.#column;
      const match = STRUCTURE_IN_VARIATION.exec(this.#text);
      for (const word of wordsOf(this.#text.slice(this.#column, match?.index), this.#line)) add(word);
      if (match) this.#column = match.index + 1;
      const sign = match?.[0];
      if (sign === ')')
        return { kind: 'variation', text: '', value: '', gap: ' ', line, words: joinPhrases(words) };
      if (sign === '(' || sign === '{') {
        const inner = sign === '(' ? this.#variation(depth + 1, oneLine) : this.#comment(oneLine);
        if (!inner) return null;
        add(inner);
      } else if (!sign || (this.#tagged && !oneLine)) {
        if (oneLine) return null;
        if (sign) add(commentOf(this.#text.slice(this.#column), this.#line));
        this.#nextLine();
        if (TAG_LINE.test(this.#text) || NUMBER_WITH_BRACKET.test(this.#text)) return null;
      } else this.#budget.spend('sign', line);
    }
    return null;
  }

  #brace(start: number): Piece | 'ends-line' | undefined {
    const [index, line] = [this.#index, this.#line];
    const found = this.#played || this.#tagged ? null : jsonAt(this.#lines, index, start);
    if (found) {
      [this.#index, this.#column] = [found.index, found.column];
      return found.json
        ? { kind: 'json', json: found.json }
        : { kind: 'fault', fault: faultAt('bad-json', { line }) };
    }
    const comment = this.#comment(this.#inProse);
    if (comment) return void this.#add(comment);
    // Only once, since each try reads far ahead.
    if (!this.#inProse && (this.#played || this.#tagged || this.#sawStrayBrace)) return unclosed('{', line);
    this.#sawStrayBrace ||= !this.#inProse;
    this.#index = index;
    return this.#stray(start);
  }

  /** Reads on to the closing brace; `null` if there is none. */
  #comment(oneLine: boolean): Word | null {
    const [first, start] = [this.#index, this.#column];
    let end = this.#text.indexOf('}', start);
    while (end < 0) {
      if (oneLine) return null;
      this.#nextLine();
      if (this.#index >= this.#lines.length || TAG_LINE.test(this.#text)) return null;
      end = this.#text.indexOf('}');
    }
    const lines = this.#lines.slice(first, this.#index + 1);
    lines[lines.length - 1] = this.#text.slice(0, end);
    const written = lines.join('\n').slice(start);
    this.#column = end + 1;
    // Each of these grows sixfold when it is written.
    for (const _ of written.matchAll(/\{/g)) this.#budget.spend('comment', first + 1);
    return written.includes('{') && SWALLOWED_TURNS.test(written) ? null : commentOf(written, first + 1);
  }

  #tag(start: number): Piece {
    const line = this.#line;
    const text = this.#text.slice(start, start + LONGEST_TAG);
    [this.#tagged, this.#played] = [true, false];
    this.#budget.spend('tag', line);
    for (const form of TAG_FORMS) {
      form.lastIndex = 0;
      const [whole, written, value] = form.exec(text) ?? [];
      if (!whole) continue;
      this.#column = start + whole.length;
      const name = /\W/.test(written) ? simplify(written) : written;
      return { kind: 'tag', tag: { name, value: plainText(value.replace(/\\(["\\])/g, '$1')), line } };
    }
    return { kind: 'fault', fault: faultAt('bad-tag', { line, text }) };
  }
}

function commentOf(text: string, line: number): Word {
  return { kind: 'comment', text, value: parseComment(text), gap: ' ', line };
}

function unclosed(text: string, line: number): Piece {
  return { kind: 'fault', fault: faultAt('unclosed-bracket', { line, text }) };
}
