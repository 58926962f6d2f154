// Text that was set aside may have held a turn, and a turn beside it may have been only a word of it. Either would
// give another game. So each remark raises a doubt, and a record loads only if every doubt is settled:
//
// - by the next move number, which counts the turns before it;
// - for a remark without a turn, also by the next side's label, or by standing above or below all the turns;
// - below the last turn, by a result before it, or if it names only turns that were played and cannot be played now.

import type { Game } from '../../rules/game.ts';
import { faultOf } from '../../rules/turns.ts';
import { type Fault, RecordError } from '../record-error.ts';
import { makeTurn, parseTurn } from '../turn.ts';
import { faultAt } from './faults.ts';
import { isMostlyProse, type Sifted } from './prose.ts';
import { isSemicolonRemark } from './semicolon.ts';
import { SERIES } from './vocabulary.ts';
import { isForeign, isPlay, mayBeTurn, type Word } from './words.ts';

/** What only the board can settle. */
export interface Doubts {
  /** Turns that are named below the last one. */
  readonly turns: Word[];
  /** A result among other words. */
  readonly score?: Word;
}

/** The words up to the first doubt that nothing settles, and the fault there. */
export function settleDoubts(
  { words, unsure }: Sifted,
  isLinked: boolean,
): { words: Word[]; doubts: Doubts; fault?: Fault } {
  const ledger = new Ledger(unsure, isLinked);
  let refusal: Refusal | undefined;
  for (let at = 0; at < words.length && !refusal; at++) refusal = ledger.enter(words[at]);
  refusal ??= ledger.close();
  if (!refusal) return { words, doubts: ledger.doubts() };
  const [code, word] = refusal;
  return { words: words.slice(0, words.indexOf(word)), doubts: { turns: [] }, fault: faultAt(code, word) };
}

type Refusal = [code: Parameters<typeof faultAt>[0], word: Word];

/** Follows a game word by word, and keeps the doubts that are still open. */
class Ledger {
  readonly #unsure: Set<Word>;
  /** The turns are in a link, and none is among the words. */
  readonly #isLinked: boolean;
  /** The remarks since the last turn, and that turn if it is unsure. */
  #open: Word[] = [];
  #hasTurns = false;
  /** A move number or a label has followed all that is open. */
  #counted = false;
  #begun = false;
  #ended = false;
  /** `null` in a record without move numbers. */
  #turnsSinceNumber: number | null = null;
  #score?: Word;

  constructor(unsure: Set<Word>, isLinked: boolean) {
    this.#isLinked = isLinked;
    this.#unsure = unsure;
  }

  enter(word: Word): Refusal | undefined {
    const { kind } = word;
    if (isPlay(word)) return this.#play(word);
    if (kind === 'remark') return this.#remark(word);
    if (isForeign(word))
      return [kind === 'slip' || kind === 'scrap' ? 'bad-turn-text' : 'unclear-text', word];
    if (kind === 'number') [this.#counted, this.#turnsSinceNumber] = [true, 0];
    else if (kind === 'side') this.#counted ||= !this.#hasTurns;
    else if (kind === 'result' && this.#begun && !this.#ended) {
      this.#ended = true;
      // With move numbers and a result to end them, it is PGN, and a semicolon starts a comment.
      if (this.#turnsSinceNumber !== null) this.#open = this.#open.filter((open) => !isSemicolonRemark(open));
    } else if (mayStandForTurn(word) && this.#begun && this.#turnsSinceNumber === null) this.#open.push(word);
    return undefined;
  }

  close(): Refusal | undefined {
    const taken = this.#open.find(isPlay);
    return taken && ['unclear-text', taken];
  }

  doubts(): Doubts {
    return { turns: this.#open.flatMap(({ words = [] }) => words.filter(mayBeTurn)), score: this.#score };
  }

  #play(word: Word): Refusal | undefined {
    if (this.#ended) return ['after-result', word];
    if (this.#open.length > 0 && !this.#counted) return ['unclear-text', this.#open[0]];
    this.#hasTurns = this.#unsure.has(word);
    this.#open = this.#hasTurns ? [word] : [];
    [this.#begun, this.#counted, this.#score] = [true, false, undefined];
    if (this.#turnsSinceNumber !== null && word.kind === 'turn') this.#turnsSinceNumber += 1;
    return undefined;
  }

  #remark(remark: Word): Refusal | undefined {
    const said = remark.words ?? [];
    const hasTurns = said.some(mayBeTurn);
    const [taken] = this.#open;
    // A number counts the turns, but cannot tell which of two was the one played.
    if (hasTurns && this.#unsure.has(taken) && taken.line === remark.line) return ['unclear-text', taken];
    if ((this.#ended || !this.#begun) && !isMostlyProse(said)) return ['unclear-text', remark];
    if ((this.#begun || this.#isLinked) && !said.some(({ value }) => SERIES.has(value))) {
      this.#score ??= said.find(({ kind }) => kind === 'score');
    }
    const followsMove = this.#turnsSinceNumber === 2 && said[0]?.kind !== 'number' && isMostlyProse(said);
    if (this.#ended || (!this.#begun && !hasTurns) || (isSemicolonRemark(remark) && followsMove))
      return undefined;
    this.#open.push(remark);
    this.#hasTurns ||= hasTurns;
    this.#counted = false;
    return undefined;
  }
}

/** `d6 ? b6`: a turn that nobody could remember. */
function mayStandForTurn({ kind, text, gap }: Word): boolean {
  return gap !== '' && ((kind === 'mark' && /^\?+$/.test(text)) || (kind === 'dash' && text.length > 1));
}

/** Throws if the game would be another one, had the words at its end been meant as turns or as its result. */
export function checkDoubts({ turns, score }: Doubts, onBoard: Game, ended: Game): void {
  if (score && !ended.outcome) throw new RecordError(faultAt('unclear-result', score), onBoard);
  if (turns.length === 0 || onBoard.outcome?.winner) return;
  const played = new Set(
    onBoard.turns.flatMap((turn) => [makeTurn(turn), makeTurn({ ...turn, take: null })]),
  );
  const isMention = ({ kind, value }: Word) => {
    if (kind !== 'turn' || !played.has(value)) return false;
    const fault = faultOf(onBoard.rules, onBoard.position, parseTurn(value));
    return fault !== null && fault !== 'capture-missing';
  };
  const suspect = turns.find((word) => !isMention(word));
  if (suspect) throw new RecordError(faultAt('unclear-text', suspect), onBoard);
}
