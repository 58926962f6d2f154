import type { Fault } from '../record-error.ts';
import type { Budget } from './budget.ts';
import type { OwnJson } from './json.ts';
import type { WrittenLink } from './link.ts';
import type { Piece } from './piece.ts';
import type { Tag } from './tag.ts';
import { headingLength } from './titles.ts';
import {
  count,
  headOf,
  isBracketed,
  isForeign,
  isPlay,
  isTurn,
  joined,
  numberOf,
  type Row,
} from './words.ts';

/** The part of a text that belongs to one game. */
export interface Section {
  readonly tags: Tag[];
  readonly rows: Row[];
  link?: WrittenLink;
  json?: OwnJson;
  /** Where the words stop because something could not be read. */
  fault?: Fault;
}

/** Cuts a text into games: after a result, before tags, a heading, a position or a link, and where numbers start again. */
export function* sectionsOf(pieces: Iterable<Piece>, budget: Budget): Generator<Section> {
  const cutter = new Cutter(budget);
  for (const piece of pieces) {
    cutter.add(piece);
    if (cutter.done.length > 0) yield* cutter.done.splice(0);
  }
  yield cutter.section;
}

class Cutter {
  readonly done: Section[] = [];
  section: Section = { tags: [], rows: [] };
  readonly #budget: Budget;
  #played = false;
  #ended = false;
  #hasEvent = false;
  #hasPosition = false;
  #lastNumber = 0;
  /** The row in which the numbers seem to start again. */
  #restart: number | null = null;

  constructor(budget: Budget) {
    this.#budget = budget;
  }

  add(piece: Piece): void {
    const isWhole = this.#ended || this.section.link !== undefined;
    if (piece.kind === 'row') this.#addRow(piece.row);
    else if (piece.kind === 'tag') {
      const isEvent = piece.tag.name.toLowerCase() === 'event';
      if (
        this.#played ||
        isWhole ||
        this.section.fault?.code === 'unclosed-bracket' ||
        (isEvent && this.#hasEvent)
      )
        this.#cut();
      this.section.tags.push(piece.tag);
      this.#hasEvent ||= isEvent;
    } else if (piece.kind === 'fault') {
      if (this.#ended && piece.fault.code !== 'unclosed-bracket') this.#cut();
      this.section.fault ??= piece.fault;
    } else if (piece.kind === 'link') {
      const { tags, fault } = this.section;
      const isOwnGame =
        tags.length > 0 && (this.#played || fault || tags.some(({ name }) => /^fen$/i.test(name)));
      // Bare turns beside a link may be meant to go with it, so they stay, to be refused.
      if (isWhole || this.#lastNumber > 0 || isOwnGame) this.#cut();
      this.section.link = piece;
    } else {
      if (isWhole || this.#played || this.#hasPosition) this.#cut();
      this.section.json = piece.json;
      this.#ended = true;
    }
  }

  #addRow(whole: Row): void {
    const place = whole.findIndex(({ kind }) => kind === 'position');
    if (place >= 0) {
      this.#addPosition(whole, place);
      return;
    }
    const heading = headingLength(whole);
    const number = leadingNumber(whole);
    const isWhole = this.#played || this.section.link !== undefined;
    const follows = this.#ended && !whole.every((word) => isBracketed(word) || word.kind === 'result');
    if (follows || (heading > 0 && isWhole) || (number === 1 && this.section.link)) this.#cut();
    const hasTurns =
      heading > 0 && whole[heading] && plays(whole.slice(heading)) && !isForeign(whole[heading]);
    if (hasTurns) this.section.rows.push([joined(whole.slice(0, heading), 'prose', '')]);
    const row = hasTurns ? whole.slice(heading) : whole;
    if (number !== null) this.#followNumbers(number, row);
    this.section.rows.push(row);
    this.#played ||= plays(row);
    const result = row.find(({ kind }) => kind === 'result');
    // Above the turns, `Result: 1-0` ends nothing. After tags, a bare result ends a game without turns.
    if (result && (this.#played || (this.section.tags.length > 0 && !/\p{L}/u.test(result.text))))
      this.#ended = true;
  }

  #addPosition(row: Row, place: number): void {
    if (this.#played || this.#ended || this.#hasPosition || this.section.link) this.#cut();
    const { text: value, line } = row[place];
    const [label, rest] = [row.slice(0, place), row.slice(place + 1)];
    if (label.some(isPlay)) this.section.rows.push([...label, { ...row[place], kind: 'slip' }]);
    this.section.tags.push({ name: 'FEN', value, line });
    this.#hasPosition = true;
    // A second position in the line is no part of this game.
    const words = rest.map((word) => (word.kind === 'position' ? { ...word, kind: 'slip' as const } : word));
    if (words.length > 0) this.#addRow(words);
  }

  /** Typed games often follow each other with no result between them. A lone 1 without a title is more likely a mistyped number. */
  #followNumbers(number: number, row: Row): void {
    const restarts = number === 1 && this.#lastNumber > 1 && this.section.tags.length === 0;
    const numbers = headOf(row).filter(({ kind }) => kind === 'number');
    const start = restarts ? this.section.rows.length : this.#restart;
    const isTitled = restarts && !plays(this.section.rows.at(-1) ?? []);
    const next = restarts && !isTitled ? numbers[1] && numberOf(numbers[1]) : number;
    this.#restart = next === undefined ? start : null;
    if (start !== null && next !== undefined && next <= 2) {
      const { rows } = this.section;
      let end = start;
      while (end > 0 && !plays(rows[end - 1])) end -= 1;
      const moved = rows.splice(end);
      this.#cut();
      this.section = { tags: [], rows: moved };
    }
    this.#lastNumber = numbers.length > 0 ? numberOf(numbers[numbers.length - 1]) : number;
  }

  #cut(): void {
    this.done.push(this.section);
    this.section = { tags: [], rows: [] };
    [this.#played, this.#ended, this.#hasEvent, this.#hasPosition] = [false, false, false, false];
    [this.#lastNumber, this.#restart] = [0, null];
    this.#budget.startGame();
  }
}

/** The move number with which a row of play starts. */
export function leadingNumber(row: Row): number | null {
  const start = row.findIndex((word) => !isBracketed(word) && word.kind !== 'dash');
  const first = row[start];
  const counts = first?.kind === 'number' || (first?.kind === 'figure' && row.some(isTurn));
  return counts && plays(row.slice(start + 1)) ? numberOf(first) : null;
}

/** Whether a row looks more like turns than like a title. */
function plays(row: Row): boolean {
  const isMove = (word: Row[number]) => isPlay(word) || (word.kind === 'figure' && word.text.length !== 4);
  if (headOf(row).some(isMove)) return true;
  const turns = count(row, isTurn);
  return (
    turns > 0 &&
    (turns >= count(row, isForeign) || row.some((word) => isTurn(word) && word.gap.includes(':')))
  );
}
