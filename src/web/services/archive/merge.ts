import { LEVELS, type Level, VARIANT_NAMES, type VariantName } from '../../rules/vocabulary.ts';
import { withDone } from '../more/progress.ts';
import { isInProgress, type Match } from '../play/match.ts';
import { COLUMNS, type Column, columnOf, type Score, scored, type Tally } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { MOST_DISPLACED, matchesIn, PROGRESS_KINDS, type Saved } from '../storage/saved.ts';
import type { FinishedGame } from '../storage/stored-match.ts';
import type { Backup } from './backup.ts';
import type { Archive } from './database.ts';
import { matchIdOf, parseEntry } from './entry.ts';
import { withPauses } from './pauses.ts';

type Result = readonly [VariantName, Level, Column];

const results = new WeakMap<FinishedGame, Result>();

/** Replays beforehand the games whose results `merged` needs, since that must run in one piece. */
export function prepareMerge(here: Archive, backup: Archive): Promise<void> {
  return withPauses([...gamesBeyond(here, backup), ...gamesBeyond(backup, here)], resultOf);
}

/** What this browser's saved state becomes when it takes in a backup. Nothing of its own is lost. */
export function merged(here: Backup, backup: Backup): Saved {
  // A game that is still in play here may have ended in the backup, and comes into the score with it.
  const ended = new Set(backup.games.filter(isCounted).map(({ id }) => matchIdOf(id)));
  const settled = (match: Match): Match =>
    match.scoring === 'due' && ended.has(match.id) ? { ...match, scoring: 'done' } : match;
  const saved: Saved = {
    ...here.saved,
    game: here.saved.game && settled(here.saved.game),
    settings: mergedSettings(here.saved.settings, backup.saved.settings),
    score: mergedScore(here, withoutRecounts(here, backup)),
    displaced: [...here.saved.displaced.map(settled), ...unknownMatches(here, backup.saved)].slice(
      0,
      MOST_DISPLACED,
    ),
  };
  return PROGRESS_KINDS.reduce((sum, kind) => withDone(sum, kind, backup.saved.progress[kind] ?? []), saved);
}

/** One game can end in two browsers in two ways. The result that counted here stands, and the backup's is taken out. */
export function withoutRecounts(here: Archive, backup: Backup): Backup {
  const countedAs = new Map(here.games.filter(isCounted).map(({ id }) => [matchIdOf(id), id]));
  const deleted = new Set(here.deleted);
  const deletedMatches = new Set(here.deleted.map(matchIdOf));
  function countsAgain(game: FinishedGame): boolean {
    const id = matchIdOf(game.id);
    const endedOtherwise = countedAs.has(id)
      ? countedAs.get(id) !== game.id
      : deletedMatches.has(id) && !deleted.has(game.id);
    return isCounted(game) && endedOtherwise;
  }
  const recounted = scoreOf(backup.games.filter(countsAgain));
  const score = combined([backup.saved.score, recounted], (all, again) => Math.max(0, all - again));
  return {
    ...backup,
    saved: { ...backup.saved, score },
    games: backup.games.map((game) => (countsAgain(game) ? { ...game, scoring: 'never' } : game)),
  };
}

function isCounted({ scoring }: FinishedGame): boolean {
  return scoring === 'done';
}

/** A setting that was changed here stays. */
function mergedSettings(here: Settings, backup: Settings): Settings {
  const changed = Object.entries(here).filter(
    ([name, value]) => value !== DEFAULT_SETTINGS[name as keyof Settings],
  );
  return { ...backup, ...Object.fromEntries(changed) };
}

/**
 * Each side's figure is raised by the games that only the other side knows, and the higher sum stands. Neither
 * sum holds a game twice, and together they cover a score that was reset or has outlived its games.
 */
function mergedScore(here: Backup, backup: Backup): Score {
  return combined(
    [
      here.saved.score,
      backup.saved.score,
      scoreOf(gamesBeyond(here, backup)),
      scoreOf(gamesBeyond(backup, here)),
    ],
    (ours, theirs, newOfOurs, newOfTheirs) =>
      Math.max(ours + Math.min(newOfTheirs, theirs), theirs + Math.min(newOfOurs, ours)),
  );
}

/** Joins scores figure by figure. */
function combined(parts: readonly Score[], join: (...figures: number[]) => number): Score {
  const score: Score = {};
  for (const variant of VARIANT_NAMES) {
    for (const level of LEVELS) {
      const figureOf = (column: Column) =>
        join(...parts.map((part) => part[variant]?.[level]?.[column] ?? 0));
      if (COLUMNS.every((column) => figureOf(column) === 0)) continue;
      const tally = Object.fromEntries(COLUMNS.map((column) => [column, figureOf(column)])) as Tally;
      score[variant] = { ...score[variant], [level]: tally };
    }
  }
  return score;
}

/** The counted games in `archive` that `other` has never held. */
function gamesBeyond(archive: Archive, other: Archive): FinishedGame[] {
  const known = new Set(idsIn(other));
  return archive.games.filter((game) => isCounted(game) && !known.has(game.id));
}

function scoreOf(games: readonly FinishedGame[]): Score {
  return games.reduce((score: Score, game) => {
    const result = resultOf(game);
    return result ? scored(score, ...result) : score;
  }, {});
}

function resultOf(stored: FinishedGame): Result | null {
  const known = results.get(stored);
  if (known) return known;
  const match = parseEntry(stored)?.match;
  if (!match?.game.outcome || match.opponent === 'human') return null;
  const result: Result = [match.game.rules.variant, match.opponent, columnOf(match.game.outcome, match.side)];
  results.set(stored, result);
  return result;
}

/** The backup's games in progress, but for those that have been played on or finished here. */
function unknownMatches(here: Backup, backup: Saved): Match[] {
  const known = new Set([...matchesIn(here.saved).map(({ id }) => id), ...idsIn(here).map(matchIdOf)]);
  return matchesIn(backup).filter((match) => isInProgress(match) && !known.has(match.id));
}

function idsIn({ games, deleted }: Archive): string[] {
  return [...games.map(({ id }) => id), ...deleted];
}
