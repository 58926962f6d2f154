import { MOST_FILE_WORDS, MOST_GAME_WORDS, MOST_PROSE_WORDS, MOST_RECORD_TURNS } from '../limits.ts';
import { RecordError } from '../record-error.ts';
import { faultAt } from './faults.ts';
import { isForeign, type WordKind } from './words.ts';

/** Too many turns even if each has a number and a capture apart, so the rest of the text need not be read. */
const HOPELESS_LENGTH = 3 * MOST_RECORD_TURNS;

/** Counts words as they are read, and refuses a text before it can use up time or memory. */
export class Budget {
  #inFile = 0;
  #inGame = 0;
  #turns = 0;
  #prose = 0;

  spend(kind: WordKind | 'tag', line: number): void {
    if ((kind === 'turn' || kind === 'figure') && ++this.#turns > HOPELESS_LENGTH) {
      throw new RecordError(faultAt('too-many-turns', { line }));
    }
    if (++this.#inGame > MOST_GAME_WORDS) throw tooManyWords('game', MOST_GAME_WORDS, line);
    if (++this.#inFile > MOST_FILE_WORDS) throw tooManyWords('record', MOST_FILE_WORDS, line);
    if (kind !== 'tag' && isForeign({ kind }) && ++this.#prose > MOST_PROSE_WORDS) {
      throw tooManyWords("record's prose", MOST_PROSE_WORDS, line);
    }
  }

  startGame(): void {
    this.#inGame = 0;
    this.#turns = 0;
  }
}

function tooManyWords(what: string, most: number, line: number): RecordError {
  const message = `the ${what} has more than ${most.toLocaleString('en')} words`;
  return new RecordError({ code: 'too-many-words', message, line });
}
