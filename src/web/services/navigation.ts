import { signal } from '@preact/signals';
import { announcement } from './announcements.ts';

/** `#/puzzles/ID?a=b` taken apart. The game's own screen has the name `''`, whatever link or anchor follows `#`. */
export interface Route {
  readonly name: string;
  /** What follows the name, such as a lesson's id; `''` if nothing does. */
  readonly id: string;
  readonly fields: URLSearchParams;
}

export type ScreenProps = Omit<Route, 'name'>;

export function parseRoute(fragment: string): Route {
  const [, name = '', id = '', query = ''] = /^#\/([^/?]*)\/?([^?]*?)\/?(?:\?(.*))?$/.exec(fragment) ?? [];
  return { name, id, fields: new URLSearchParams(query) };
}

/** The route, with a number that counts the visits. A screen is drawn anew for every visit. */
export const visit = signal({ ...parseRoute(''), number: 0 });

/** The fragment that the present screen was drawn for, or has written since. */
let ownFragment = '';

/** The state of a history entry that this page has made. One without it was typed, or came by a link. */
const OWN_ENTRY = 1;

export function followHistory(): void {
  history.replaceState(OWN_ENTRY, '');
  followAddress();
  addEventListener('hashchange', () => {
    followAddress();
    // The browser restores the scroll position on Back, and scrolls to an anchor. Otherwise it keeps the last screen's.
    if (history.state !== OWN_ENTRY && !document.querySelector(':target')) scrollTo(0, 0);
  });
}

export function followAddress(): void {
  ownFragment = location.hash;
  announcement.value = null;
  visit.value = { ...parseRoute(location.hash), number: visit.peek().number + 1 };
}

/** Goes to an address such as `#/learn`. With `replace`, Back skips the present one. */
export function go(address: string, { replace = false } = {}): void {
  history[replace ? 'replaceState' : 'pushState'](OWN_ENTRY, '', address);
  followAddress();
  scrollTo(0, 0);
}

/** Writes where the present screen has got to into its address, without drawing the screen anew. */
export function noteAddress(address: string): void {
  // Back changes the address a moment before the screen hears of it, and that entry is another screen's.
  if (location.hash !== ownFragment) return;
  const { href } = new URL(address, location.href);
  // Even the same address counts as a navigation, and can come between a second Back and what follows it.
  if (href === location.href) return;
  try {
    history.replaceState(OWN_ENTRY, '', href);
    ownFragment = location.hash;
  } catch {
    // Safari refuses more than 100 changes in 30 seconds. The next one catches up.
  }
}
