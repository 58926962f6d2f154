import { makeGameFields, type Opponent, parseGameFields } from '../../notation/link.ts';
import { makePosition } from '../../notation/position.ts';
import { parseTreeCode } from '../../notation/tree/code.ts';
import { mainGame, type RecordTree, treeOf } from '../../notation/tree/tree.ts';
import { DokuzTasError } from '../../rules/error.ts';
import type { Game } from '../../rules/game.ts';
import type { Side } from '../../rules/vocabulary.ts';
import { ownSideOf, playersOf } from '../session/players.ts';
import { fingerprintOf } from './archive/fingerprint.ts';
import { fileGames, readGame, readListing } from './archive/games.ts';
import type { Entry, KeptGame } from './archive/kept-game.ts';
import { OWN_GAME, recallDraft } from './storage/drafts.ts';
import { isRated } from './storage/rated-games.ts';
import { gamesIn } from './storage/saved.ts';
import { gameOf, type SavedGame } from './storage/saved-game.ts';
import type { Store } from './storage/store.ts';

/** The record that the address of a review or an analysis names. */
export interface OpenedRecord {
  readonly tree: RecordTree;
  /** Its main line. */
  readonly game: Game;
  /** Set if it is in My games. */
  readonly kept?: KeptGame;
  /** The side of the person here, if it was played against the computer. */
  readonly ownSide: Side | null;
  /** Whom they played. */
  readonly opponent?: Opponent;
}

export class AddressError extends DokuzTasError<'tree' | 'missing' | 'unreadable' | 'strict'> {}

/** A game that was just played is among the newest. */
const GAMES_SEARCHED = 100;

/** Reads `game=ID`, `tree=CODE` or a link's fields. Rejects with an `AddressError` or a `LinkError`. */
export async function openRecord(fields: URLSearchParams, store: Store): Promise<OpenedRecord> {
  const [id, code] = [fields.get('game'), fields.get('tree')];
  if (id) return recordOf(await keptUnder(id, store));
  if (code) {
    const tree = treeIn(code);
    return { tree, game: mainGame(tree), ownSide: null };
  }
  const game = parseGameFields(fields);
  // A link opens whatever state the archive is in.
  const entry = game.outcome && (await keptTwinOf(game, store).catch(() => null));
  if (entry) return recordOf(entry);
  const same = gamesIn(store.saved.peek()).filter((saved) => isSame(gameOf(saved), game));
  if (game.turnCount > 0 && same.some(barsHelp))
    throw new AddressError('strict', 'this game is being played without help');
  const played = same.at(0);
  const ownSide = played ? ownSideOf(playersOf(played.opponent, played.side)) : null;
  return { tree: treeOf(game), game, ownSide, opponent: played?.opponent };
}

/** The fields of this tab's game on the first screen. An empty board stands in for one that allows no help. */
export function fieldsInPlay(store: Store): URLSearchParams {
  const saved = store.saved.peek();
  const ownId = recallDraft(OWN_GAME, String);
  const game = gamesIn(saved).find(({ id }) => id === ownId) ?? saved.game;
  return new URLSearchParams(
    game && !isRated(saved.rated, game) && !barsHelp(game) ? makeGameFields(gameOf(game)) : 'moves=',
  );
}

function barsHelp(saved: SavedGame): boolean {
  return saved.pair?.strict === true && !gameOf(saved).outcome;
}

function recordOf({ kept, tree, game }: Entry): OpenedRecord {
  const ownSide = kept.foreign ? null : ownSideOf(playersOf(kept.opponent, kept.side));
  return { tree, game, kept, ownSide, opponent: kept.opponent };
}

function treeIn(code: string): RecordTree {
  try {
    return parseTreeCode(code);
  } catch (error) {
    throw error instanceof DokuzTasError ? new AddressError('tree', error.message) : error;
  }
}

async function keptUnder(id: string, store: Store): Promise<Entry> {
  const entry = await fileGames(store)
    .catch(() => undefined)
    .then(() => readGame(id))
    .catch(() => {
      throw new AddressError('unreadable', 'the kept games cannot be read');
    });
  if (!entry) throw new AddressError('missing', 'no kept game has this id');
  return entry;
}

/** The same game in My games, with the lines that were added to it. One that was played here comes first. */
async function keptTwinOf(game: Game, store: Store): Promise<Entry | null> {
  await fileGames(store);
  const { summaries } = await readListing(GAMES_SEARCHED);
  const end = makePosition(game.position);
  const alike = summaries
    .filter(({ position }) => position === end)
    .sort((one, other) => Number(!one.played) - Number(!other.played));
  for (const id of [...alike.map(({ id }) => id), fingerprintOf(treeOf(game))]) {
    const entry = await readGame(id);
    if (entry && isSame(entry.game, game)) return entry;
  }
  return null;
}

function isSame(one: Game, other: Game): boolean {
  return makeGameFields(one) === makeGameFields(other);
}
