import { LinkError, type LinkFault, parseLink } from '../../notation/link.ts';
import { type FoundRecord, findRecords, type RecordNote } from '../../notation/record.ts';
import { RecordError } from '../../notation/record-error.ts';
import type { VariantName } from '../../rules/vocabulary.ts';
import { linkedMatch } from '../play/match.ts';
import { makeStoredMatch, type StoredMatch } from '../storage/stored-match.ts';

/** A new text or file, or one game of the last one. */
export type ReadingRequest =
  { readonly input: string | Uint8Array } | { readonly index: number; readonly variant?: VariantName };

export type GameSummary = Omit<FoundRecord, 'read'>;

export interface RecordRefusal
  extends Pick<RecordError, 'code' | 'line' | 'turn' | 'text' | 'suggestedVariant'> {
  readonly kind: 'refused';
  readonly index: number;
  readonly legalPart: StoredMatch | null;
}

/** What came of a request, as plain data that can leave a worker. */
export type Reading =
  | { readonly kind: 'game'; readonly match: StoredMatch; readonly notes: readonly RecordNote[] }
  | { readonly kind: 'several'; readonly games: readonly GameSummary[] }
  | { readonly kind: 'bad-link'; readonly fault: LinkFault }
  | RecordRefusal;

/** Answers requests, and keeps the games of the last input for those that follow. */
export class Reader {
  #games: FoundRecord[] = [];

  answer(request: ReadingRequest): Reading {
    try {
      return 'input' in request
        ? this.#readInput(request.input)
        : this.#readGame(request.index, request.variant);
    } catch (error) {
      if (error instanceof LinkError) return { kind: 'bad-link', fault: error.fault };
      if (error instanceof RecordError) return refusalOf(error, 'index' in request ? request.index : 0);
      throw error;
    }
  }

  #readInput(input: string | Uint8Array): Reading {
    const fragment = typeof input === 'string' && /^(?:https?:[^\s#]*)?(#\S+)$/.exec(input.trim())?.[1];
    const link = fragment ? parseLink(fragment) : null;
    if (link)
      return { kind: 'game', match: makeStoredMatch(linkedMatch(link.game, link.opponent)), notes: [] };
    this.#games = findRecords(input);
    if (this.#games.length === 1) return this.#readGame(0);
    return { kind: 'several', games: this.#games.map(({ tags, turnCount }) => ({ tags, turnCount })) };
  }

  /** Under the standard rules, not the player's settings: a record must open the same on every device. */
  #readGame(index: number, variant?: VariantName): Reading {
    const { game, notes } = this.#games[index].read({ variant });
    const mill = notes.find((note) => note.code === 'open-capture')?.turn;
    const open = mill && !game.outcome ? { from: mill.from, to: mill.to } : null;
    return { kind: 'game', match: makeStoredMatch({ ...linkedMatch(game, 'human'), open }), notes };
  }
}

function refusalOf(
  { code, line, turn, text, suggestedVariant, legalPart }: RecordError,
  index: number,
): RecordRefusal {
  const part = legalPart?.turnCount ? makeStoredMatch(linkedMatch(legalPart, 'human')) : null;
  return { kind: 'refused', index, code, line, turn, text, suggestedVariant, legalPart: part };
}
