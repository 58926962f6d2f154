import { makeDate, type Tags } from '../../../notation/tags.ts';
import { checkTree } from '../../../notation/tree/check.ts';
import { mainGame, type RecordTree, treeOf } from '../../../notation/tree/tree.ts';
import { parseTimeControl } from '../../../rules/clock.ts';
import type { Game } from '../../../rules/game.ts';
import { strengthOf } from '../../session/players.ts';
import { COLUMNS, columnOf } from '../../session/session.ts';
import { digestOfText } from '../ids.ts';
import { namesBySide } from '../storage/pair.ts';
import { FINISHED_FIELDS, type FinishedGame, gameOf, newSavedGame, textOf } from '../storage/saved-game.ts';
import * as v from '../storage/schema.ts';
import { fingerprintOf, OWN_SITE } from './fingerprint.ts';

export const KEPT_FIELDS = {
  ...FINISHED_FIELDS,
  /** Where it went into the score. This stays true when its main line is edited. */
  counted: v.optional(v.picklist(COLUMNS)),
  /** All that is known beyond the turns, which are its main line. */
  record: v.optional(checkTree),
  /** Set unless `turns` were played on this page, by `side` against `opponent`. */
  foreign: v.optional(v.literal(true)),
  /** Set for a game with a friend elsewhere, in which `side` was the player's. */
  seated: v.optional(v.literal(true)),
  /** Set once its record was changed on this page. */
  edited: v.optional(v.literal(true)),
};
const KEPT_GAME = v.object(KEPT_FIELDS);

/** A game in My games. A record need not be over; its `finished` is the time when it was first kept. */
export type KeptGame = Readonly<v.Output<typeof KEPT_GAME>>;

/** A kept game with all that is derived from it. */
export interface Entry {
  readonly kept: KeptGame;
  readonly tree: RecordTree;
  /** The main line. */
  readonly game: Game;
}

/** Throws unless the value is a whole and legal game. It reads the games of version 1 too. */
export function parseEntry(value: unknown): Entry {
  const kept = KEPT_GAME(value);
  const game = kept.record ? mainGame(kept.record) : gameOf(kept);
  const { outcome } = game;
  if (!outcome && !kept.foreign) throw new Error('a game that was played here is kept only once it is over');
  const counted = kept.counted ?? (kept.scoring === 'done' && outcome && columnOf(outcome, kept.side));
  return {
    kept: { ...kept, ...textOf(game), ...(counted && { counted }) },
    tree: kept.record ?? treeOf(game, tagsOf(kept)),
    game,
  };
}

/** `null` for a damaged game. */
export function soundEntry(value: unknown): Entry | null {
  try {
    return parseEntry(value);
  } catch {
    return null;
  }
}

/** A game from `unfiled`. One that nobody here played in came by a link, and is kept like a record. */
export function finishedEntry(finished: FinishedGame): Entry | null {
  const entry = soundEntry(withArchiveId(finished));
  const cameByLink = entry && finished.unplayed && finished.linked;
  return cameByLink ? recordEntry(treeOf(entry.game), finished.finished) : entry;
}

/** Its id comes from its content, so that one record is one game in every browser. */
export function recordEntry(tree: RecordTree, time: number, game = mainGame(tree)): Entry {
  const { unplayed: _, ...saved } = newSavedGame(game, 'human', 'white', true);
  return {
    kept: { ...saved, id: fingerprintOf(tree), finished: time, record: tree, foreign: true },
    tree,
    game,
  };
}

/** A played game whose main line changes is no longer the game that was played. */
export function editedEntry(kept: KeptGame, tree: RecordTree): Entry {
  const game = mainGame(tree);
  const edited: KeptGame = { ...kept, ...textOf(game), record: tree, edited: true };
  return { kept: hasSameTurns(edited, kept) ? edited : { ...edited, foreign: true }, tree, game };
}

/** Whether start, main line and ending are the same, whatever is written around them. */
export function hasSameTurns(one: KeptGame, other: KeptGame): boolean {
  const [ones, others] = [one, other].map(({ start, turns, ending }) =>
    JSON.stringify([start, turns, ending]),
  );
  return ones === others;
}

/** Whether the game is still there with the tree that an editor last saw. One without a record was never edited. */
export function stillHolds(kept: KeptGame | undefined, seen: RecordTree): boolean {
  return kept !== undefined && (!kept.record || fingerprintOf(kept.record) === fingerprintOf(seen));
}

/** What a record says of a game on this page, in no language. The computer's name is added on the way out. */
export function tagsOf({
  opponent,
  side,
  finished,
  timeControl,
  pair,
}: Pick<KeptGame, 'opponent' | 'side' | 'finished' | 'timeControl' | 'pair'>): Tags {
  const end = new Date(finished);
  const names = pair && namesBySide(pair, side);
  return {
    Site: OWN_SITE,
    Date: makeDate(end),
    Time: end.toTimeString().slice(0, 8),
    ...(timeControl && parseTimeControl(timeControl) && { TimeControl: timeControl }),
    ...(names?.white && { White: names.white }),
    ...(names?.black && { Black: names.black }),
    ...(strengthOf(opponent) && { [side === 'white' ? 'BlackType' : 'WhiteType']: 'program' }),
  };
}

/** A game that is taken back and ends another way is another entry; one that ends the same way is not. */
export function withArchiveId(game: FinishedGame): FinishedGame {
  const digest = digestOfText(`${game.turns.join(' ')} ${game.ending}`);
  return { ...game, id: `${game.id}.${digest}` };
}

/** The id that the game had while it was played. */
export function playedIdOf(archiveId: string): string {
  return archiveId.replace(/\.\w*$/, '');
}
