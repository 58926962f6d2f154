import { LEVELS, VARIANT_NAMES } from '../../rules/vocabulary.ts';
import { withDone } from '../more/progress.ts';
import { isInProgress, type Match } from '../play/match.ts';
import { COLUMNS, type Column, columnOf, type Score, scored, type Tally } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { MOST_DISPLACED, PROGRESS_KINDS, type Saved } from '../storage/saved.ts';
import type { Backup } from './backup.ts';
import type { Archive } from './database.ts';
import { matchIdOf, parseEntry } from './entry.ts';

/** What this browser's saved state becomes when it takes in a backup. Nothing of its own is lost. */
export function merged(here: Backup, backup: Backup): Saved {
  const saved: Saved = {
    ...here.saved,
    settings: mergedSettings(here.saved.settings, backup.saved.settings),
    score: mergedScore(here, backup),
    displaced: [...here.saved.displaced, ...unknownMatches(here, backup.saved)].slice(0, MOST_DISPLACED),
  };
  return PROGRESS_KINDS.reduce((sum, kind) => withDone(sum, kind, backup.saved.progress[kind] ?? []), saved);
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
  const [onlyHere, onlyThere] = [scoreBeyond(here, backup), scoreBeyond(backup, here)];
  const score: Score = {};
  for (const variant of VARIANT_NAMES) {
    for (const level of LEVELS) {
      const figureOf = (column: Column) => {
        const [ours, theirs, newOfOurs, newOfTheirs] = [
          here.saved.score,
          backup.saved.score,
          onlyHere,
          onlyThere,
        ].map((part) => part[variant]?.[level]?.[column] ?? 0);
        return Math.max(ours + Math.min(newOfTheirs, theirs), theirs + Math.min(newOfOurs, ours));
      };
      if (COLUMNS.every((column) => figureOf(column) === 0)) continue;
      const tally = Object.fromEntries(COLUMNS.map((column) => [column, figureOf(column)])) as Tally;
      score[variant] = { ...score[variant], [level]: tally };
    }
  }
  return score;
}

/** The score of the counted games in `archive` that `other` has never held. */
function scoreBeyond(archive: Archive, other: Archive): Score {
  const known = new Set(idsIn(other));
  return archive.games.reduce((score: Score, stored) => {
    const match = stored.scoring === 'done' && !known.has(stored.id) ? parseEntry(stored)?.match : null;
    if (!match?.game.outcome || match.opponent === 'human') return score;
    return scored(score, match.game.rules.variant, match.opponent, columnOf(match.game.outcome, match.side));
  }, {});
}

/** The backup's games in progress, but for those that have been played on or finished here. */
function unknownMatches(here: Backup, backup: Saved): Match[] {
  const known = new Set([...matchesIn(here.saved).map(({ id }) => id), ...idsIn(here).map(matchIdOf)]);
  return matchesIn(backup).filter((match) => isInProgress(match) && !known.has(match.id));
}

function matchesIn({ game, displaced }: Saved): readonly Match[] {
  return game ? [game, ...displaced] : displaced;
}

function idsIn({ games, deleted }: Archive): string[] {
  return [...games.map(({ id }) => id), ...deleted];
}
