import * as v from 'valibot';
import { DokuzTasError } from '../../rules/error.ts';
import { makeStoredText, parseStoredText } from '../storage/format.ts';
import type { Saved } from '../storage/saved.ts';
import { FINISHED_GAME, type FinishedGame } from '../storage/stored-match.ts';
import type { Archive } from './database.ts';
import { parseEntry, withArchiveId } from './entry.ts';
import { withPauses } from './pauses.ts';

/** All that one browser keeps. */
export interface Backup extends Archive {
  readonly saved: Saved;
}

export type BackupFault = 'not-a-backup' | 'newer-backup' | 'damaged-backup';

const FORMAT = 'dokuz-tas-backup';
const VERSION = 1;

const LABEL = v.object({ format: v.literal(FORMAT), version: v.number() });
const CONTENTS = v.object({
  version: v.literal(VERSION),
  saved: v.looseObject({}),
  games: v.array(v.unknown()),
  deleted: v.array(v.string()),
});

export function makeBackup({ saved, games, deleted }: Backup): string {
  const stored: unknown = JSON.parse(makeStoredText(saved, {}));
  return JSON.stringify({ format: FORMAT, version: VERSION, saved: stored, games, deleted });
}

/** Replays every game. One that is not whole and legal is left out, and counted in `skipped`. */
export async function parseBackup(text: string): Promise<{ backup: Backup; skipped: number }> {
  const value = parseJson(text);
  if (!v.is(LABEL, value)) throw refusal('not-a-backup');
  if (value.version > VERSION) throw refusal('newer-backup');
  if (!v.is(CONTENTS, value)) throw refusal('damaged-backup');
  const { saved, state } = parseStoredText(JSON.stringify(value.saved));
  if (state !== 'sound') throw refusal(`${state}-backup`);

  const games = new Map<string, FinishedGame>();
  let skipped = 0;
  await withPauses([...saved.unfiled.map(withArchiveId), ...value.games], (game) => {
    const entry = parseEntry(game);
    if (!entry) skipped++;
    // The same ending can come twice, by way of Undo. Its first time is the one that counted.
    else if (games.get(entry.match.id)?.scoring !== 'done')
      games.set(entry.match.id, v.parse(FINISHED_GAME, game));
  });
  return { backup: { saved, games: [...games.values()], deleted: value.deleted }, skipped };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw refusal(text.slice(0, 100).includes(FORMAT) ? 'damaged-backup' : 'not-a-backup');
  }
}

function refusal(fault: BackupFault): DokuzTasError<BackupFault> {
  return new DokuzTasError(fault, `the file was refused: ${fault}`);
}
