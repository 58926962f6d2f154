// All of these reject if the database is blocked, full or newer; `troubleOf` tells which.
import type { RecordTree } from '../../../notation/tree/tree.ts';
import { newId } from '../storage/saved-game.ts';
import type { Store } from '../storage/store.ts';
import { changing, putRow, reading } from './database.ts';
import {
  type Entry,
  editedEntry,
  finishedEntry,
  type KeptGame,
  recordEntry,
  soundEntry,
  withArchiveId,
} from './kept-game.ts';
import { type Row, rowOf, type Summary } from './summary.ts';

/** `null` if no sound game has that id. */
export async function readGame(id: string): Promise<Entry | null> {
  const [kept] = await readKept([id]);
  return soundEntry(kept);
}

export async function readKept(ids: readonly string[]): Promise<KeptGame[]> {
  const games = await reading((stores) => Promise.all(ids.map((id) => stores.objectStore('games').get(id))));
  return games.filter((game) => game !== undefined);
}

/** Keeps a tree, finished or not, as the record of the game with that id or as a new game. Gives back the id. */
export function keepTree(tree: RecordTree, id = newId()): Promise<string> {
  return changing(async (stores) => {
    const kept = (await stores.objectStore('games').get(id)) ?? { ...recordEntry(tree, Date.now()).kept, id };
    await putRow(stores, rowOf(editedEntry(kept, tree)));
    return id;
  });
}

/** Adds the records that are not there yet. Gives back for each the id that it is found under. */
export function addRecords(rows: readonly Row[]): Promise<{ id: string; isNew: boolean }[]> {
  return changing(async (stores) => {
    const summaries = stores.objectStore('summaries');
    const twins = await Promise.all(
      rows.map(
        async ({ summary: { id, fingerprint } }) =>
          (await summaries.index('fingerprint').getKey(fingerprint)) ?? summaries.getKey(id),
      ),
    );
    const added = new Map<string, Row>();
    const places = rows.map((row, index) => {
      const id = twins[index] ?? row.kept.id;
      const isNew = twins[index] === undefined && !added.has(id);
      if (isNew) added.set(id, row);
      return { id, isNew };
    });
    await Promise.all([...added.values()].map((row) => putRow(stores, row)));
    return places;
  });
}

/** Keeps a record unless it is there already, and gives back its id. */
export async function keepRecord(tree: RecordTree): Promise<string> {
  const [{ id }] = await addRecords([rowOf(recordEntry(tree, Date.now()))]);
  return id;
}

/** Moves the games that wait in the store into the archive. Several tabs may do so at once. */
export async function fileGames(store: Store): Promise<void> {
  const waiting = store.saved.peek().unfiled;
  if (waiting.length === 0) return;
  const rows = waiting.flatMap((game) => finishedEntry(game) ?? []).map(rowOf);
  await changing(async (stores) => {
    for (const row of rows) {
      const { id, foreign } = row.kept;
      const wasDeleted = !foreign && (await stores.objectStore('deleted').count(id)) > 0;
      if (!wasDeleted && (await stores.objectStore('games').count(id)) === 0) await putRow(stores, row);
    }
  });
  const filed = new Set(waiting.map((game) => withArchiveId(game).id));
  const rest = ({ unfiled } = store.saved.peek()) =>
    unfiled.filter((game) => !filed.has(withArchiveId(game).id));
  if (rest().length < store.saved.peek().unfiled.length)
    store.update((saved) => ({ ...saved, unfiled: rest(saved) }));
}

export interface Listing {
  /** The newest first. */
  readonly summaries: readonly Summary[];
  readonly total: number;
  /** Games of version 1 that could not be read. */
  readonly damaged: number;
}

/** With `most`, only so many summaries are read. */
export function readListing(most?: number): Promise<Listing> {
  return reading(async (stores) => {
    const byDate = stores.objectStore('summaries').index('finished');
    const [total, games] = await Promise.all([byDate.count(), stores.objectStore('games').count()]);
    const counts = { total, damaged: games - total };
    if (most === undefined) return { summaries: (await byDate.getAll()).reverse(), ...counts };
    const summaries: Summary[] = [];
    let cursor = await byDate.openCursor(null, 'prev');
    for (; cursor && summaries.length < most; cursor = await cursor.continue()) summaries.push(cursor.value);
    return { summaries, ...counts };
  });
}

export async function deleteGames(ids: readonly string[]): Promise<void> {
  await changing((stores) =>
    Promise.all(
      ids.flatMap((id) => [
        stores.objectStore('games').delete(id),
        stores.objectStore('summaries').delete(id),
        stores.objectStore('deleted').put(true, id),
      ]),
    ),
  );
}
