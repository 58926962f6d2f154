// What the feature takes from the browser, so that its models need none.
import { FriendStorage } from './storage.ts';

export const friendStorage = new FriendStorage(() => localStorage);

/** Calls back when the page is seen again or the network returns, and when another tab has written. */
export function followDevice(onReturn: () => void, onStorage: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  document.addEventListener('visibilitychange', () => document.hidden || onReturn(), { signal });
  addEventListener('online', onReturn, { signal });
  addEventListener('pageshow', ({ persisted }) => persisted && onReturn(), { signal });
  addEventListener('storage', onStorage, { signal });
  return () => listening.abort();
}
