import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { LoadFailure } from './lazy.tsx';
import { followHistory, visit } from './navigation.ts';

/** Draws the game, which is its children, or another screen in its place. */
export function Stage({ table, children }: { table: Table; children: ComponentChildren }) {
  const shown = visit.value;
  const away = shown !== null;
  const wasAway = useRef(false);
  useLayoutEffect(() => {
    addEventListener('popstate', followHistory);
    followHistory();
  }, []);
  useLayoutEffect(() => {
    if (away === wasAway.current) return;
    wasAway.current = away;
    table.rest(away);
    if (!away) document.querySelector<HTMLElement>('.more-button button')?.focus({ preventScroll: true });
  }, [away]);
  return (
    <>
      {shown ? <shown.Screen key={shown.key} table={table} {...shown.subject} /> : children}
      <LoadFailure />
    </>
  );
}
