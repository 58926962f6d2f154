// How other devices reach this page.
import { parseRelayTag, type RelayTag, reachOf } from '../../room/relay-tag.ts';
import { publicAddress } from './language.ts';

/** `null` on a host without one. Finding out sends nothing. */
export function pageRelay(): RelayTag | null {
  return parseRelayTag(document.querySelector('meta[name=relay]')?.getAttribute('content'), location.href);
}

/** The whole address as another device must open it: with `--lan`, not the one that this computer uses. */
export function outsideAddress(fragment: string): string {
  const { origin, pathname, hash } = new URL(publicAddress(fragment));
  return new URL(pageRelay()?.pageUrl ?? origin).origin + pathname + hash;
}

/** Who can open such an address. */
export function pageReach(): RelayTag['reach'] {
  return pageRelay()?.reach ?? reachOf(location.hostname);
}
