import type { Opponent } from '../../../notation/link.ts';
import { makePosition } from '../../../notation/position.ts';
import type { Tags } from '../../../notation/tags.ts';
import type { Result, Side, VariantName } from '../../../rules/vocabulary.ts';
import { fingerprintOf } from './fingerprint.ts';
import type { Entry, KeptGame } from './kept-game.ts';

/** What the list shows of a game and searches in, so that it reads and replays no game. */
export interface GameSummary {
  readonly id: string;
  readonly finished: number;
  readonly fingerprint: string;
  /** `null` unless it was played on this page. */
  readonly played: { readonly opponent: Opponent; readonly side: Side; readonly seated?: true } | null;
  readonly tags: Tags;
  readonly variant: VariantName;
  readonly result: Result;
  readonly turnCount: number;
  /** The last one, as text. */
  readonly position: string;
}

/** A game as it is written to the database. */
export interface Row {
  readonly kept: KeptGame;
  readonly summary: GameSummary;
}

const LISTED_TAGS = ['White', 'Black', 'Event', 'Date'];
const LONGEST_TAG = 200;

export function listedTags(tags: Tags): Tags {
  const known = LISTED_TAGS.filter((name) => !/^[?.\s]*$/.test(tags[name] ?? ''));
  return Object.fromEntries(known.map((name) => [name, tags[name].slice(0, LONGEST_TAG)]));
}

export function rowOf({ kept, tree, game }: Entry): Row {
  const { id, finished, opponent, side } = kept;
  const summary: GameSummary = {
    id,
    finished,
    fingerprint: fingerprintOf(tree),
    played: kept.foreign ? null : { opponent, side, ...(kept.seated && { seated: kept.seated }) },
    tags: listedTags(tree.tags),
    variant: game.rules.variant,
    result: game.result,
    turnCount: game.turnCount,
    position: makePosition(game.position),
  };
  return { kept, summary };
}
