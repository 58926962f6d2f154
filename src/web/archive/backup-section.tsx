import { useRef, useState } from 'preact/hooks';
import { DokuzTasError } from '../../rules/error.ts';
import type { Table } from '../play/table.ts';
import { Confirmation, type Question } from '../screen/dialog.tsx';
import { useTexts } from '../texts/context.ts';
import type { BackupFault } from './backup.ts';
import { isNewerDatabase } from './database.ts';
import { eraseEverything, exportBackup, importBackup } from './keeping.ts';
import { ARCHIVE_TEXTS } from './texts/index.ts';

export function BackupSection({ table, onChange }: { table: Table; onChange(): void }) {
  const { backup: words, failed, newerDatabase } = ARCHIVE_TEXTS[useTexts().language];
  const picker = useRef<HTMLInputElement>(null);
  const [question, ask] = useState<Question | null>(null);
  const [news, setNews] = useState({ text: '', warns: false });
  const busy = news.text === words.working;

  async function run(work: () => Promise<string>) {
    if (busy) return;
    setNews({ text: words.working, warns: false });
    try {
      setNews({ text: await work(), warns: false });
    } catch (error) {
      const fault = error instanceof DokuzTasError && words.faults[error.code as BackupFault];
      setNews({ text: fault || (isNewerDatabase(error) ? newerDatabase : failed), warns: true });
    }
    onChange();
  }

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // So that the same file can be picked again.
    input.value = '';
    if (!file) return;
    run(async () => {
      const { added, skipped, saved } = await importBackup(table, file);
      return [words.imported(added), skipped > 0 && words.skipped(skipped), !saved && words.notSaved]
        .filter(Boolean)
        .join(' ');
    });
  }

  const erasure: Question = {
    text: words.eraseQuestion,
    yes: words.erase,
    onYes: () => run(() => eraseEverything(table).then(() => words.erased)),
  };
  return (
    <>
      <h2>{words.title}</h2>
      <p>{words.kept}</p>
      <div class="backup-buttons">
        <button
          type="button"
          class="button"
          onClick={() => run(() => exportBackup(table.store).then(words.exported))}
        >
          {words.export}
        </button>
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          {words.import}
        </button>
        <button type="button" class="button warning" onClick={() => ask(erasure)}>
          {words.erase}
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPick} />
      </div>
      <p role="status" class={news.warns ? 'news warning' : 'news'}>
        {news.text}
      </p>
      {question && <Confirmation question={question} onClose={() => ask(null)} />}
    </>
  );
}
