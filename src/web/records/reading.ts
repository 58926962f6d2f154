import { LinkError, parseLink } from '../../notation/link.ts';
import { type FoundRecord, findRecords, type GameRecord } from '../../notation/record.ts';
import { RecordError } from '../../notation/record-error.ts';
import type { VariantName } from '../../rules/vocabulary.ts';
import { linkedMatch, type Match } from '../play/match.ts';

/** What came of reading a text or one of its games. */
export type Reading =
  | { readonly kind: 'game'; readonly match: Match; readonly notes: GameRecord['notes'] }
  | { readonly kind: 'several'; readonly games: FoundRecord[] }
  | { readonly kind: 'refused'; readonly error: RecordError; readonly found?: FoundRecord }
  | { readonly kind: 'bad-link'; readonly error: LinkError };

export function readInput(input: string | Uint8Array): Reading {
  try {
    const fragment = typeof input === 'string' && /^(?:https?:[^\s#]*)?(#\S+)$/.exec(input.trim())?.[1];
    const link = fragment ? parseLink(fragment) : null;
    if (link) return { kind: 'game', match: linkedMatch(link.game, link.opponent), notes: [] };
    const games = findRecords(input);
    return games.length > 1 ? { kind: 'several', games } : readGame(games[0]);
  } catch (error) {
    if (error instanceof LinkError) return { kind: 'bad-link', error };
    if (error instanceof RecordError) return { kind: 'refused', error };
    throw error;
  }
}

/** Under the standard rules, not the player's settings: a record must open the same on every device. */
export function readGame(found: FoundRecord, variant?: VariantName): Reading {
  try {
    const { game, notes } = found.read({ variant });
    const mill = notes.find((note) => note.code === 'open-capture')?.turn;
    const open = mill && !game.outcome ? { from: mill.from, to: mill.to } : null;
    return { kind: 'game', match: { ...linkedMatch(game, 'human'), open }, notes };
  } catch (error) {
    if (error instanceof RecordError) return { kind: 'refused', error, found };
    throw error;
  }
}
