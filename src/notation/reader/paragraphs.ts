import type { Game } from '../../rules/game.ts';
import { faultOf } from '../../rules/turns.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import { RecordError } from '../record-error.ts';
import { faultAt } from './faults.ts';
import type { Word } from './words.ts';

/** The turns between two blank lines. */
interface Paragraph {
  readonly first: Word;
  readonly turns: Turn[];
}

/**
 * Without move numbers or sides, nothing says whether a game goes on after a blank line. Throws if the turns there
 * could as well begin another, unless the record is just double-spaced. `words` has a `turn` for each turn of the game.
 */
export function checkParagraphs(words: Word[], game: Game): void {
  if (words.some(({ kind }) => kind === 'number' || kind === 'side')) return;
  const paragraphs = paragraphsOf(words, game.turns);
  if (paragraphs.length < 2 || paragraphs.every(({ turns }) => turns.length <= 2)) return;
  const [begun] = game.history;
  const rival = paragraphs.slice(1).find(({ turns }) => canBePlayed(begun, turns));
  if (rival) throw new RecordError(faultAt('unclear-games', rival.first));
}

function paragraphsOf(words: Word[], turns: readonly Turn[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let [played, lastLine, isParted] = [0, 0, true];
  for (const word of words) {
    isParted ||= word.line > lastLine + 1;
    lastLine = lastLineOf(word);
    if (word.kind !== 'turn' || played === turns.length) continue;
    if (isParted) paragraphs.push({ first: word, turns: [] });
    paragraphs[paragraphs.length - 1].turns.push(turns[played++]);
    isParted = false;
  }
  return paragraphs;
}

function lastLineOf({ line, text, words }: Word): number {
  const last = words?.at(-1);
  return last ? lastLineOf(last) : line + text.split('\n').length - 1;
}

function canBePlayed(begun: Game, turns: readonly Turn[]): boolean {
  let game = begun;
  for (const turn of turns) {
    if (game.outcome || faultOf(game.rules, game.position, turn)) return false;
    game = game.play(turn);
  }
  return true;
}
