import { effect, signal } from '@preact/signals';
import { hasFriendGames } from '../services/friend-games.ts';
import { visit } from '../services/navigation.ts';
import { load } from './loading.ts';

/** While the first screen shows, lists the games with friends elsewhere. A device without any loads no code for it. */
export function listFriendGames(): void {
  const hasAny = signal(false);
  let hasFailed = false;
  function look() {
    hasAny.value = hasFriendGames();
  }
  visit.subscribe(look);
  addEventListener('storage', look);
  effect(() => {
    if (visit.value.name !== '' || !hasAny.value) return;
    const leaving = new AbortController();
    load(() => import('../features/friend/listing.ts'), hasFailed).then(
      ({ followFriendGames }) => leaving.signal.aborted || followFriendGames(leaving.signal),
      () => {
        hasFailed = true;
      },
    );
    return () => leaving.abort();
  });
}
