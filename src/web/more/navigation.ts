import { signal } from '@preact/signals';
import { makeStoredMatch, parseStoredMatch } from '../storage/stored-match.ts';
import { withPart } from './lazy.tsx';
import { SCREENS, type ScreenName, type ScreenPart, type Subject } from './screens.ts';

interface Visit extends ScreenPart {
  readonly subject: Subject;
  /** How many steps back in the browser's history the game is. */
  readonly depth: number;
  readonly key: number;
}

/** The screen that stands in the game's place, if any. */
export const visit = signal<Visit | null>(null);

/** Counts wishes, so that a screen that arrives after a later wish is dropped. */
let wishes = 0;

/** With `replace`, the present screen gives way, and Back skips it. */
export function openScreen(screen: ScreenName, subject: Subject = {}, { replace = false } = {}): void {
  const depth = (visit.value?.depth ?? 0) + (replace && visit.value ? 0 : 1);
  const state = { screen, depth, ...plain(subject) };
  show(screen, subject, depth, () => {
    scrollTo({ top: 0 });
    history[depth === visit.value?.depth ? 'replaceState' : 'pushState'](state, '');
  });
}

/** Tells the history where the present screen has got to, so that Back and a reload find it there. */
export function noteSubject(subject: Subject): void {
  if (history.state) history.replaceState({ ...history.state, ...plain(subject) }, '');
}

function plain({ topic, match }: Subject) {
  return { topic, match: match && makeStoredMatch(match) };
}

export function backToGame(): void {
  if (visit.value) history.go(-visit.value.depth);
}

/** Shows what the present entry of the browser's history stands for. */
export function followHistory(): void {
  const { screen, depth, topic, match } = history.state ?? {};
  if (Object.hasOwn(SCREENS, screen)) show(screen, { topic, match: match && parseStoredMatch(match) }, depth);
  else {
    wishes++;
    visit.value = null;
  }
}

function show(screen: ScreenName, subject: Subject, depth: number, onArrival?: () => void): void {
  const key = ++wishes;
  withPart<ScreenPart>(SCREENS[screen], ({ Screen }) => {
    if (key !== wishes) return;
    onArrival?.();
    visit.value = { Screen, subject, depth, key };
  });
}
