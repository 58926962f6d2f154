import { deleteDB } from 'idb';
import type { Table } from '../play/table.ts';
import { download } from '../records/download.ts';
import { dateOf } from '../records/share.ts';
import { NOTHING_SAVED } from '../storage/saved.ts';
import { STORAGE_KEY, type Store } from '../storage/store.ts';
import { makeBackup, parseBackup } from './backup.ts';
import { addToArchive, fileGames, readArchive } from './database.ts';
import { merged, prepareMerge, withoutRecounts } from './merge.ts';

export interface ImportReport {
  readonly added: number;
  readonly skipped: number;
  /** Whether score, settings and progress could be written. */
  readonly saved: boolean;
}

/** Gives back the file's name. It works with a full disk too, when a backup is wanted most. */
export async function exportBackup(store: Store): Promise<string> {
  store.refresh();
  // Taken first, so that a game which is filed meanwhile is in one of the two.
  const saved = store.saved.peek();
  const text = makeBackup({ saved, ...(await readArchive()) });
  return download(`dokuz-tas-${dateOf(new Date(), '-')}.json`, 'application/json', text);
}

export async function importBackup(table: Table, file: File): Promise<ImportReport> {
  const { store } = table;
  const { backup, skipped } = await parseBackup(await file.text());
  await fileGames(store);
  const archive = await readArchive();
  await prepareMerge(archive, backup);
  const held = new Set(archive.games.map(({ id }) => id));
  const games = withoutRecounts(archive, backup).games.filter(({ id }) => !held.has(id));
  await addToArchive({ games, deleted: backup.deleted });
  const saved = store.update((latest) => merged({ ...archive, saved: latest }, backup));
  table.followOtherTab();
  return { added: games.length, skipped, saved };
}

export async function eraseEverything(table: Table): Promise<void> {
  table.store.update(() => NOTHING_SAVED);
  table.newGame();
  table.discardEarlier();
  for (const key of Object.keys(localStorage)) {
    if (key === STORAGE_KEY || key.startsWith(`${STORAGE_KEY}.`)) localStorage.removeItem(key);
  }
  table.store.refresh();
  sessionStorage.removeItem(STORAGE_KEY);
  await deleteDB(STORAGE_KEY);
}
