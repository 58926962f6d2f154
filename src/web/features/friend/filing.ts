import { treeOf } from '../../../notation/tree/tree.ts';
import { roomOf } from '../../../room/seat-record.ts';
import { makeTimeControl } from '../../../rules/clock.ts';
import { fileEntries } from '../../services/archive/games.ts';
import { type Entry, parseEntry, tagsOf } from '../../services/archive/kept-game.ts';
import { newSavedGame } from '../../services/storage/saved-game.ts';
import { linkIn, matchOfLinks } from './link-record.ts';
import type { Finished } from './remote-game.ts';
import { finishedIn } from './room-game.ts';
import type { FriendStorage } from './storage.ts';

const DAY = 24 * 60 * 60 * 1000;
/** By then the relay has forgotten the room too. */
const SEAT_LIFE = 31 * DAY;
/** For so long an old link of a finished game is known to be old. */
const LINK_LIFE = 365 * DAY;

export function entryOf({ id, game, side, names, round, clock, at }: Finished): Entry {
  const { unplayed: _, ...saved } = newSavedGame(game, 'human', side ?? 'white');
  const kept = { ...saved, id, finished: at, ...(side && { seated: true as const }) };
  const tags = {
    ...tagsOf(kept),
    ...(round > 1 && { Round: String(round) }),
    ...(names.white && { White: names.white }),
    ...(names.black && { Black: names.black }),
    ...(clock && { TimeControl: makeTimeControl(clock.control) }),
  };
  return parseEntry({ ...kept, record: treeOf(game, tags) });
}

/** Puts games into My games, unless they are there or were deleted from there. Tells whether all are there now. */
export async function fileFinished(games: readonly Finished[]): Promise<boolean> {
  return fileEntries(games.map(entryOf));
}

/** Files every game that has ended on this device, and only then forgets the old ones among them. */
export async function fileAll({ seats, links }: FriendStorage, now = Date.now()): Promise<void> {
  const [rooms, linkGames] = [seats.all(), links.all()];
  const games = [
    ...rooms.flatMap(finishedIn),
    ...linkGames.flatMap((game) => matchOfLinks(game).finished ?? []),
  ];
  if (games.length > 0) await fileFinished(games);
  for (const record of rooms) {
    const room = roomOf(record);
    const isSpent = room ? room.game.outcome && now - room.at > SEAT_LIFE : record.gone;
    if (isSpent) seats.remove(record.code);
  }
  for (const record of linkGames) {
    if (linkIn(record).game.outcome && now - record.at > LINK_LIFE) links.remove(record.id);
  }
}
