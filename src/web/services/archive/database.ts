import { signal } from '@preact/signals';
import { type DBSchema, deleteDB, type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { STORAGE_KEY } from '../storage/store.ts';
import { type KeptGame, soundEntry } from './kept-game.ts';
import { type GameSummary, type Row, rowOf } from './summary.ts';

interface Schema extends DBSchema {
  games: { key: string; value: KeptGame; indexes: { finished: number } };
  summaries: { key: string; value: GameSummary; indexes: { finished: number; fingerprint: string } };
  deleted: { key: string; value: true };
}

type StoreName = 'games' | 'summaries' | 'deleted';
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, StoreName[], Mode>;
export type Change = Transaction<'readwrite'>;

const VERSION = 2;
const STORES: StoreName[] = ['games', 'summaries', 'deleted'];

/** Counts this tab's changes, so that a list can follow them. */
export const archiveChanges = signal(0);

/** Why the database failed: a later version of the game has upgraded it, or it is blocked or full. */
export function archiveTroubleOf(error: unknown): 'newer' | 'unavailable' {
  return error instanceof DOMException && error.name === 'VersionError' ? 'newer' : 'unavailable';
}

export function reading<T>(read: (stores: Transaction<'readonly'>) => Promise<T>): Promise<T> {
  return withDatabase((database) => read(database.transaction(STORES)));
}

/** Makes all of a change or, on a failure, none of it. */
export async function changing<T>(change: (stores: Change) => Promise<T>): Promise<T> {
  const [result] = await withDatabase((database) => {
    const stores = database.transaction(STORES, 'readwrite');
    return Promise.all([orAbort(stores, change(stores)), stores.done]);
  });
  archiveChanges.value++;
  return result;
}

export function putRow(
  stores: Change | Transaction<'versionchange'>,
  { kept, summary }: Row,
): Promise<unknown> {
  return Promise.all([stores.objectStore('games').put(kept), stores.objectStore('summaries').put(summary)]);
}

export async function deleteDatabase(): Promise<void> {
  await deleteDB(STORAGE_KEY);
  archiveChanges.value++;
}

/** No connection stays open, so no tab stands in the way of another's upgrade. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(STORAGE_KEY, VERSION, {
    upgrade(old, version, _, stores) {
      if (version < 1) {
        old.createObjectStore('games', { keyPath: 'id' }).createIndex('finished', 'finished');
        old.createObjectStore('deleted');
      }
      const summaries = old.createObjectStore('summaries', { keyPath: 'id' });
      for (const index of ['finished', 'fingerprint'] as const) summaries.createIndex(index, index);
      // A failure undoes the upgrade, and reaches the caller as the failure to open.
      Promise.all([orAbort(stores, fromVersion1(stores)), stores.done]).catch(() => undefined);
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** A damaged game stays as it is, and gets no summary. */
async function fromVersion1(stores: Transaction<'versionchange'>): Promise<void> {
  for (const game of await stores.objectStore('games').getAll()) {
    const entry = soundEntry(game);
    if (entry) await putRow(stores, rowOf(entry));
  }
}

async function orAbort<T>(stores: { abort(): void; error: unknown }, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (error) {
    if (!stores.error) stores.abort();
    throw error;
  }
}
