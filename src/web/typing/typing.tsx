import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { withPart } from '../more/lazy.tsx';
import type { Table } from '../play/table.ts';
import type { Desk } from './desk.ts';

const loadPanel = () => import('./panel.tsx');
const part = signal<Awaited<ReturnType<typeof loadPanel>> | null>(null);

/** Leads to the field with `/` and to the list of commands with `?`, as those keys do. Else it only loads them. */
export function openTyping(table: Table, key?: '/' | '?'): void {
  withPart(loadPanel, (panel) => {
    part.value = panel;
    if (key) panel.open(table, key);
  });
}

/** All of typed play that the first load carries. */
export function Typing(desk: Desk) {
  const { table } = desk;
  const { typing, shortcuts } = table.settings;
  useLayoutEffect(() => {
    if (typing) openTyping(table);
    function onKeyDown(event: KeyboardEvent) {
      const { key } = event;
      if (shortcuts === false || (key !== '/' && key !== '?') || event.metaKey) return;
      if (event.ctrlKey || document.querySelector('dialog[open], #typed:focus')) return;
      event.preventDefault();
      openTyping(table, key);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [typing, shortcuts]);
  return part.value && <part.value.Panel {...desk} />;
}
