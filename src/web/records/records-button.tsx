import { useEffect, useRef, useState } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';

type LazyPart = typeof import('./records-dialog.tsx');

/** All of the records that the first load carries: a button, and a page that takes a dropped file. */
export function RecordsButton({ table }: { table: Table }) {
  const { records, actions } = useTexts();
  const [opened, setOpened] = useState<{ file?: File } | null>(null);
  const [part, setPart] = useState<LazyPart | 'failed' | null>(null);
  const root = useRef<HTMLDivElement>(null);

  function close() {
    setOpened(null);
    // After a retry or a drop, the browser does not know where the focus came from.
    root.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  function open(file?: File) {
    setOpened({ file });
    fetchPart().then(setPart, () => setPart('failed'));
  }

  useEffect(() => onDroppedFile(open), []);

  return (
    <div ref={root} class="records-button">
      <IconButton icon="share" label={records.button} onClick={() => open()} />
      {opened && part && part !== 'failed' && (
        <part.RecordsDialog table={table} file={opened.file} onClose={close} />
      )}
      {opened && part === 'failed' && (
        <Dialog title={records.button} onClose={close}>
          <p class="records" role="alert">
            {records.failed}
          </p>
          <div class="dialog-buttons">
            <button type="submit" class="button">
              {actions.close}
            </button>
            <button type="button" class="button primary" onClick={() => open(opened.file)}>
              {records.retry}
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}

let arrived: LazyPart | undefined;
let failures = 0;

async function fetchPart(): Promise<LazyPart> {
  arrived ??= await import('./records-dialog.tsx').catch((error): Promise<LazyPart> => {
    // Chromium remembers a failed import for good, but names its address, which works again under a new query.
    const address = /https?:\S+\.js/.exec(String(error))?.[0];
    if (!address || failures++ === 0) throw error;
    return import(/* @vite-ignore */ `${address}?retry=${failures}`);
  });
  return arrived;
}

function onDroppedFile(take: (file: File) => void): () => void {
  function listener(event: DragEvent) {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left to itself, the browser would leave the game to show the file.
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) take(file);
  }
  const types = ['dragover', 'drop'] as const;
  for (const type of types) addEventListener(type, listener);
  return () => {
    for (const type of types) removeEventListener(type, listener);
  };
}
