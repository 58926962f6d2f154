import type { ProgressKind, Saved } from './saved.ts';
import type { Store } from './store.ts';

function withDone(saved: Saved, kind: ProgressKind, ids: readonly string[]): Saved {
  const done = [...new Set([...(saved.progress[kind] ?? []), ...ids])];
  return done.length > 0 ? { ...saved, progress: { ...saved.progress, [kind]: done } } : saved;
}

export function markDone(store: Store, kind: ProgressKind, id: string): void {
  store.update((saved) => withDone(saved, kind, [id]));
}

export function doneIn(store: Store, kind: ProgressKind): ReadonlySet<string> {
  return new Set(store.saved.value.progress[kind]);
}

/** The first item after `current`, going round, that is not done; if all are, simply the next. */
export function nextToDo<Item extends { readonly id: string }>(
  items: readonly Item[],
  done: ReadonlySet<string>,
  current?: string,
): Item {
  const after = items.findIndex(({ id }) => id === current) + 1;
  const round = [...items.slice(after), ...items.slice(0, after)];
  return round.find(({ id }) => id !== current && !done.has(id)) ?? round[0];
}
