import { type FollowedSeats, followSeats } from '../../../room/followed-seats.ts';
import { isUnfinished } from '../../../room/seat-record.ts';
import { openSocket } from '../../../room/socket.ts';
import { friendRows } from '../../services/friend-games.ts';
import { pageRelay } from '../../services/outside.ts';
import { followDevice, friendStorage } from './device.ts';
import { fileAll } from './filing.ts';
import { friendRowsOf } from './rows.ts';

/** Keeps `friendRows` up to date until the signal aborts. It connects only while a stored room is unfinished. */
export function followFriendGames(leaving: AbortSignal): void {
  const relay = pageRelay();
  const { seats } = friendStorage;
  let followed: FollowedSeats | null = null;
  let followedCodes: string | null = null;

  function refresh() {
    if (leaving.aborted) return;
    friendRows.value = friendRowsOf(friendStorage);
    const records = seats.all().filter(isUnfinished);
    const codes = String(records.map(({ code }) => code).sort());
    if (codes === followedCodes) return;
    followedCodes = codes;
    followed?.close();
    followed = relay && followSeats(records, () => openSocket(relay.socketUrl), { storage: seats });
    // If the archive fails, the games stay where they are and are filed another time.
    fileAll(friendStorage).catch(() => undefined);
  }

  // Later, since a client writes in the middle of its own work.
  const unsubscribe = friendStorage.changes.subscribe(() => queueMicrotask(refresh));
  const stopFollowing = followDevice(() => followed?.catchUp(), refresh);
  leaving.addEventListener('abort', () => {
    unsubscribe();
    stopFollowing();
    followed?.close();
    friendRows.value = [];
  });
}
