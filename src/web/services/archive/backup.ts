import { DokuzTasError } from '../../../rules/error.ts';
import { makeStoredText, parseStoredText } from '../storage/format.ts';
import type { Saved } from '../storage/saved.ts';
import * as v from '../storage/schema.ts';
import { type Entry, finishedEntry, type KeptGame, soundEntry } from './kept-game.ts';
import { mapWithPauses } from './pauses.ts';
import { type Row, rowOf } from './summary.ts';

export interface Archive {
  readonly games: readonly KeptGame[];
  /** The ids of deleted games. Their results stay in the score, so a backup must not count them again. */
  readonly deleted: readonly string[];
}

/** All that one browser keeps. */
export interface Backup extends Archive {
  readonly saved: Saved;
}

export interface BackupReading {
  readonly backup: Backup;
  /** Its games, ready for the database. */
  readonly rows: readonly Row[];
  /** Games that were left out, since they are not whole and legal. */
  readonly skipped: number;
}

export type BackupFault = 'not-a-backup' | 'newer-backup' | 'damaged-backup' | 'large-backup';

const FORMAT = 'dokuz-tas-backup';
const VERSION = 2;
/** So many letters of a file tell whether it is meant to be a backup. */
export const LABEL_LENGTH = 200;

const LABEL = v.object({ format: v.literal(FORMAT), version: v.number() });
const CONTENTS = v.object({
  version: v.picklist([1, VERSION]),
  saved: v.fields,
  games: v.list,
  deleted: v.array(v.string()),
});

export function makeBackup({ saved, games, deleted }: Backup): string {
  const stored: unknown = JSON.parse(makeStoredText(saved, {}));
  return JSON.stringify({ format: FORMAT, version: VERSION, saved: stored, games, deleted });
}

export function looksLikeBackup(text: string): boolean {
  return /^\s*\{\s*"/.test(text) && text.slice(0, LABEL_LENGTH).includes(`"${FORMAT}"`);
}

/** Replays every game, which also brings those of version 1 up to date. */
export async function parseBackup(text: string): Promise<BackupReading> {
  const value = parseJson(text);
  if (!v.is(LABEL, value)) throw backupRefusal('not-a-backup');
  if (value.version > VERSION) throw backupRefusal('newer-backup');
  if (!v.is(CONTENTS, value)) throw backupRefusal('damaged-backup');
  const { saved, state } = parseStoredText(JSON.stringify(value.saved));
  if (state !== 'sound') throw backupRefusal(`${state}-backup`);

  const rowIf = (entry: Entry | null) => entry && rowOf(entry);
  const waiting = await mapWithPauses(saved.unfiled, (game) => rowIf(finishedEntry(game)));
  const filed = await mapWithPauses(value.games, (game) => rowIf(soundEntry(game)));
  const byId = new Map<string, Row>();
  let skipped = 0;
  for (const row of [...waiting, ...filed]) {
    if (!row) skipped++;
    // The same ending can come twice, by way of Undo. Its first time is the one that counted.
    else if (row.kept.edited || !byId.get(row.kept.id)?.kept.counted) byId.set(row.kept.id, row);
  }
  const rows = [...byId.values()];
  return { backup: { saved, games: rows.map(({ kept }) => kept), deleted: value.deleted }, rows, skipped };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw backupRefusal(looksLikeBackup(text) ? 'damaged-backup' : 'not-a-backup');
  }
}

export function backupRefusal(fault: BackupFault): DokuzTasError<BackupFault> {
  return new DokuzTasError(fault, `the file was refused: ${fault}`);
}
