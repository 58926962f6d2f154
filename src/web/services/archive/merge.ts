import { mergedMistakes } from '../mistakes.ts';
import { mergedPairResults } from '../pair-score.ts';
import { mergedPuzzling } from '../puzzles/puzzling.ts';
import { mergedResults } from '../rating.ts';
import { gamesIn, PROGRESS_KINDS, type Saved } from '../storage/saved.ts';
import { isInProgress, newId, type SavedGame } from '../storage/saved-game.ts';
import { DEFAULT_SETTINGS, type Settings } from '../storage/settings.ts';
import type { Archive, Backup } from './backup.ts';
import { hasSameTurns, playedIdOf, recordEntry } from './kept-game.ts';
import { idsIn, mergedScore, recountedIn } from './merged-score.ts';
import { type Row, rowOf } from './summary.ts';

/** What becomes of each part of `Saved` when this browser takes in a backup. Taking one in twice adds nothing. */
const MERGES: { readonly [Part in keyof Saved]-?: (here: Backup, backup: Backup) => Saved[Part] } = {
  settings: (here, backup) => mergedSettings(here.saved.settings, backup.saved.settings),
  score: mergedScore,
  counted: (here) => here.saved.counted,
  game: ({ saved: { game } }, backup) => game && settled([game], backup)[0],
  displaced: (here, backup) => [...settled(here.saved.displaced, backup), ...unknownGames(here, backup)],
  // Those of the backup are among its games.
  unfiled: (here) => here.saved.unfiled,
  rated: (here, backup) => mergedResults(here.saved.rated, backup.saved.rated),
  mistakes: (here, backup) => mergedMistakes(here.saved.mistakes, backup.saved.mistakes),
  progress: (here, backup) => mergedProgress(here.saved.progress, backup.saved.progress),
  puzzling: (here, backup) => mergedPuzzling(here.saved.puzzling, backup.saved.puzzling),
  pairResults: (here, backup) => mergedPairResults(here.saved.pairResults, backup.saved.pairResults),
};

export function merged(here: Backup, backup: Backup): Saved {
  const parts = Object.entries(MERGES).map(([name, merge]) => [name, merge(here, backup)]);
  return Object.fromEntries(parts);
}

/** A setting that was changed here stays. */
function mergedSettings(here: Settings, backup: Settings): Settings {
  const changed = Object.entries(here).filter(
    ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  return { ...backup, ...Object.fromEntries(changed) };
}

function mergedProgress(here: Saved['progress'], backup: Saved['progress']): Saved['progress'] {
  const kinds = PROGRESS_KINDS.filter((kind) => here[kind] ?? backup[kind]);
  return Object.fromEntries(
    kinds.map((kind) => [kind, [...new Set([...(here[kind] ?? []), ...(backup[kind] ?? [])])]]),
  );
}

/** A game that is still in play here may have ended in the backup, and comes into the score with it. */
function settled(games: readonly SavedGame[], backup: Archive): SavedGame[] {
  const ended = new Set(backup.games.filter(({ counted }) => counted).map(({ id }) => playedIdOf(id)));
  return games.map((game) =>
    game.scoring === 'due' && ended.has(game.id) ? { ...game, scoring: 'spent' } : game,
  );
}

/** The backup's games in progress, but for those that have been played on or finished here. */
function unknownGames(here: Backup, backup: Backup): SavedGame[] {
  const known = new Set([...gamesIn(here.saved).map(({ id }) => id), ...idsIn(here).map(playedIdOf)]);
  return gamesIn(backup.saved).filter((game) => !known.has(game.id) && isInProgress(game));
}

/** The rows of a backup that are to be written. `fingerprints` are those of the games here. */
export function newRows(here: Archive, fingerprints: ReadonlySet<string>, rows: readonly Row[]): Row[] {
  const held = new Map(here.games.map((game) => [game.id, game]));
  const countsAgain = recountedIn(here);
  return rows.flatMap((row): Row | [] => {
    const { kept, summary } = row;
    const own = held.get(kept.id);
    const isKnown = fingerprints.has(summary.fingerprint);
    if (!own) {
      if (isKnown && kept.foreign && !kept.counted) return [];
      return countsAgain(kept) ? { summary, kept: { ...kept, scoring: 'never', counted: undefined } } : row;
    }
    if (isKnown || !kept.record) return [];
    if (hasSameTurns(own, kept)) {
      if (!kept.edited) return [];
      if (!own.edited) return { summary, kept: { ...kept, scoring: own.scoring, counted: own.counted } };
    }
    // It was edited on both sides or has other turns now, and neither version may be lost.
    const copy = recordEntry(kept.record, kept.finished);
    return rowOf({ ...copy, kept: { ...copy.kept, id: newId(), edited: true } });
  });
}
