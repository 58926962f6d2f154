// All of these reject if the database is blocked, full or newer; `archiveTroubleOf` tells which.
import type { RecordTree } from '../../../notation/tree/tree.ts';
import type { Store } from '../storage/store.ts';
import { changing, putRow, reading } from './database.ts';
import { type Held, type Placement, placementsOf, withId } from './duplicates.ts';
import {
  type Entry,
  editedEntry,
  finishedEntry,
  type KeptGame,
  recordEntry,
  soundEntry,
  stillHolds,
  withArchiveId,
} from './kept-game.ts';
import { type GameSummary, type Row, rowOf } from './summary.ts';

/** `null` if no sound game has that id. */
export async function readGame(id: string): Promise<Entry | null> {
  const [kept] = await readKept([id]);
  return soundEntry(kept);
}

export async function readKept(ids: readonly string[]): Promise<KeptGame[]> {
  const games = await reading((stores) => Promise.all(ids.map((id) => stores.objectStore('games').get(id))));
  return games.filter((game) => game !== undefined);
}

/**
 * Keeps a tree, finished or not, under that id. `seen` is the tree that it replaces: if another tab has changed or
 * deleted that one meanwhile, nothing is written and the answer is false.
 */
export function keepTree(tree: RecordTree, id: string, seen?: RecordTree): Promise<boolean> {
  return changing(async (stores) => {
    const kept = await stores.objectStore('games').get(id);
    if (seen && !stillHolds(kept, seen)) return false;
    await putRow(stores, rowOf(editedEntry(kept ?? { ...recordEntry(tree, Date.now()).kept, id }, tree)));
    return true;
  });
}

/** Adds the records that are not there yet. */
export function addRecords(rows: readonly Row[]): Promise<Placement[]> {
  return changing(async (stores) => {
    async function heldOf({ summary: { id, fingerprint } }: Row): Promise<Held> {
      const twin = await stores.objectStore('summaries').index('fingerprint').getKey(fingerprint);
      return twin === undefined ? { namesake: await stores.objectStore('games').get(id) } : { twin };
    }
    const placements = placementsOf(rows, await Promise.all(rows.map(heldOf)));
    await Promise.all(
      placements.map(({ id, isNew }, index) => isNew && putRow(stores, withId(rows[index], id))),
    );
    return placements;
  });
}

/** Keeps a record unless it is there already, and gives back its id. */
export async function keepRecord(tree: RecordTree): Promise<string> {
  const [{ id }] = await addRecords([rowOf(recordEntry(tree, Date.now()))]);
  return id;
}

/** Adds games unless they are there, or were played here and deleted. Tells whether all are there now. */
export function fileEntries(entries: readonly Entry[]): Promise<boolean> {
  return changing(async (stores) => {
    let areThere = true;
    for (const entry of entries) {
      const { id, foreign } = entry.kept;
      if ((await stores.objectStore('games').count(id)) > 0) continue;
      if (!foreign && (await stores.objectStore('deleted').count(id)) > 0) areThere = false;
      else await putRow(stores, rowOf(entry));
    }
    return areThere;
  });
}

/** Moves the games that wait in the store into the archive. Several tabs may do so at once. */
export async function fileGames(store: Store): Promise<void> {
  const waiting = store.saved.peek().unfiled;
  if (waiting.length === 0) return;
  await fileEntries(waiting.flatMap((game) => finishedEntry(game) ?? []));
  const filed = new Set(waiting.map((game) => withArchiveId(game).id));
  const rest = ({ unfiled } = store.saved.peek()) =>
    unfiled.filter((game) => !filed.has(withArchiveId(game).id));
  if (rest().length < store.saved.peek().unfiled.length)
    store.update((saved) => ({ ...saved, unfiled: rest(saved) }));
}

export interface Listing {
  /** The newest first. */
  readonly summaries: readonly GameSummary[];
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
    const summaries: GameSummary[] = [];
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
