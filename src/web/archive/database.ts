import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { STORAGE_KEY, type Store } from '../storage/store.ts';
import type { FinishedGame } from '../storage/stored-match.ts';
import { withArchiveId } from './entry.ts';

interface Schema extends DBSchema {
  games: { key: string; value: FinishedGame; indexes: { finished: number } };
  deleted: { key: string; value: true };
}

export interface Archive {
  readonly games: readonly FinishedGame[];
  /** The ids of deleted games. Their results stay in the score, so a backup must not count them again. */
  readonly deleted: readonly string[];
}

export interface Page {
  readonly games: readonly FinishedGame[];
  readonly total: number;
}

const VERSION = 1;
const BOTH = ['games', 'deleted'] as const;

/** Whether the browser refused to open the database because a later version of the game has upgraded it. */
export function isNewerDatabase(error: unknown): boolean {
  return error instanceof DOMException && error.name === 'VersionError';
}

/** No connection stays open, so no tab stands in the way of another's upgrade. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>(STORAGE_KEY, VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore('games', { keyPath: 'id' }).createIndex('finished', 'finished');
      fresh.createObjectStore('deleted');
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** Moves the games that wait in the store into the archive. Several tabs may do so at once. */
export async function fileGames(store: Store): Promise<void> {
  const waiting = store.saved.peek().unfiled.map(withArchiveId);
  if (waiting.length === 0) return;
  await withDatabase((database) => {
    const change = database.transaction(BOTH, 'readwrite');
    async function file() {
      for (const game of waiting) {
        const counts = await Promise.all(BOTH.map((name) => change.objectStore(name).count(game.id)));
        if (!counts.includes(1)) await change.objectStore('games').add(game);
      }
    }
    return Promise.all([file(), change.done]);
  });
  const isFiled = (game: FinishedGame) => waiting.some(({ id }) => id === withArchiveId(game).id);
  if (!store.saved.peek().unfiled.some(isFiled)) return;
  store.update((saved) => ({ ...saved, unfiled: saved.unfiled.filter((game) => !isFiled(game)) }));
}

/** The newest games after the first `skipped`. No other game is read. */
export function readPage(skipped: number, size: number): Promise<Page> {
  return withDatabase(async (database) => {
    const byDate = database.transaction('games').store.index('finished');
    const total = await byDate.count();
    const games: FinishedGame[] = [];
    let cursor = await byDate.openCursor(null, 'prev');
    if (cursor && skipped > 0) cursor = await cursor.advance(skipped);
    for (; cursor && games.length < size; cursor = await cursor.continue()) games.push(cursor.value);
    return { games, total };
  });
}

export function readArchive(): Promise<Archive> {
  return withDatabase(async (database) => {
    const reading = database.transaction(BOTH);
    const games = await reading.objectStore('games').getAll();
    return { games, deleted: await reading.objectStore('deleted').getAllKeys() };
  });
}

/** Adds all of it or, on a failure, nothing. */
export async function addToArchive({ games, deleted }: Archive): Promise<void> {
  await withDatabase((database) => {
    const change = database.transaction(BOTH, 'readwrite');
    return Promise.all([
      ...games.map((game) => change.objectStore('games').put(game)),
      ...deleted.map((id) => change.objectStore('deleted').put(true, id)),
      change.done,
    ]);
  });
}

export async function deleteGame(id: string): Promise<void> {
  await withDatabase((database) => {
    const change = database.transaction(BOTH, 'readwrite');
    const steps = [change.objectStore('games').delete(id), change.objectStore('deleted').put(true, id)];
    return Promise.all([...steps, change.done]);
  });
}
