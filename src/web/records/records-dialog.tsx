import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Match } from '../play/match.ts';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { useTexts } from '../texts/context.ts';
import { OpenSection } from './open-section.tsx';
import { ShareSection } from './share-section.tsx';
import { RECORD_TEXTS } from './texts/index.ts';

interface RecordsDialogProps {
  table: Table;
  /** The file last dropped on the page. */
  file?: File;
  onClose(): void;
}

export function RecordsDialog({ table, file, onClose }: RecordsDialogProps) {
  const { language, actions } = useTexts();
  const words = RECORD_TEXTS[language];
  const [loaded, setLoaded] = useState<{ file?: File; notes: string[] } | null>(null);
  const notes = loaded && loaded.file === file ? loaded.notes : null;
  const done = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (notes) done.current?.focus();
  }, [notes]);

  function onOpen(match: Match, remarks: string[]) {
    table.openMatch(match);
    // On a phone the button is below the board.
    scrollTo({ top: 0 });
    if (remarks.length > 0) setLoaded({ file, notes: remarks });
    else done.current?.click();
  }

  return (
    <Dialog title={notes ? words.opened : words.title} onClose={onClose}>
      <div class="records">
        {notes ? (
          <ul id="record-notes" class="record-notes">
            {notes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ul>
        ) : (
          <>
            <ShareSection match={table.match} />
            <OpenSection file={file} onOpen={onOpen} />
          </>
        )}
      </div>
      <div class="dialog-buttons">
        <button
          ref={done}
          type="submit"
          class={notes ? 'button primary' : 'button'}
          aria-describedby={notes ? 'record-notes' : undefined}
        >
          {notes ? actions.done : actions.close}
        </button>
      </div>
    </Dialog>
  );
}
