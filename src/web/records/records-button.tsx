import { useEffect, useRef, useState } from 'preact/hooks';
import { withPart } from '../more/lazy.tsx';
import type { Table } from '../play/table.ts';
import { IconButton } from '../screen/icon-button.tsx';
import { useTexts } from '../texts/context.ts';

const loadDialog = () => import('./records-dialog.tsx');

/** All of the records that the first load carries: a button, and a page that takes a dropped file. */
export function RecordsButton({ table }: { table: Table }) {
  const { records } = useTexts();
  const [opened, setOpened] = useState<{ part: typeof import('./records-dialog.tsx'); file?: File } | null>(
    null,
  );
  const root = useRef<HTMLDivElement>(null);

  function close() {
    setOpened(null);
    // After a drop, the browser does not know where the focus came from.
    root.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  function open(file?: File) {
    withPart(loadDialog, (part) => setOpened({ part, file }));
  }

  useEffect(() => onDroppedFile(open), []);

  return (
    <div ref={root} class="records-button">
      <IconButton icon="share" label={records.button} onClick={() => open()} />
      {opened && <opened.part.RecordsDialog table={table} file={opened.file} onClose={close} />}
    </div>
  );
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
