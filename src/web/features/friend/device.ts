// What the feature takes from the browser, so that its models need none.
import { parseRelayTag, type RelayTag } from '../../../room/relay-tag.ts';
import { publicAddress } from '../../services/language.ts';
import { FriendStorage } from './storage.ts';

export const friendStorage = new FriendStorage(() => localStorage);

/** `null` on a host without one. Finding out sends nothing. */
export function pageRelay(): RelayTag | null {
  return parseRelayTag(document.querySelector('meta[name=relay]')?.getAttribute('content'), location.href);
}

/** The whole address as another device must open it: with `--lan`, not the one that this computer uses. */
export function outsideAddress(fragment: string): string {
  const { origin, pathname, hash } = new URL(publicAddress(fragment));
  return new URL(pageRelay()?.pageUrl ?? origin).origin + pathname + hash;
}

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
