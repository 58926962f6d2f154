import * as v from 'valibot';
import { digestOf } from '../more/ids.ts';
import type { Match } from '../play/match.ts';
import { FINISHED_GAME, type FinishedGame, parseStoredMatch } from '../storage/stored-match.ts';

export interface Entry {
  readonly match: Match;
  readonly finished: Date;
}

/** A game that is taken back and ends another way is another entry; one that ends the same way is not. */
export function withArchiveId(game: FinishedGame): FinishedGame {
  const ending = [...`${game.turns.join(' ')} ${game.ending}`].map((letter) => letter.charCodeAt(0));
  return { ...game, id: `${game.id}.${digestOf(ending)}` };
}

/** The id that the game had while it was played. */
export function matchIdOf(archiveId: string): string {
  return archiveId.replace(/\.\w*$/, '');
}

/** `null` unless the value is a whole game, legal and over. */
export function parseEntry(value: unknown): Entry | null {
  try {
    const { finished } = v.parse(FINISHED_GAME, value);
    const match = parseStoredMatch(value);
    return match.game.outcome ? { match, finished: new Date(finished) } : null;
  } catch {
    return null;
  }
}
