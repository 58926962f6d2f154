import { OPPONENTS } from '../../../notation/link.ts';
import { VARIANT_NAMES } from '../../../rules/vocabulary.ts';
import { COLUMNS } from '../../session/session.ts';
import { type Score, scored } from '../storage/score.ts';
import type { Archive, Backup } from './backup.ts';
import { type KeptGame, playedIdOf } from './kept-game.ts';

/**
 * Each side's figure is raised by the games that only the other side knows, and the higher sum stands. Neither
 * sum holds a game twice, and together they cover a score that was reset or has outlived its games.
 */
export function mergedScore(here: Backup, backup: Backup): Score {
  const countsAgain = recountedIn(here);
  const scores = [
    here.saved.score,
    backup.saved.score,
    scoreOf(backup.games.filter(countsAgain)),
    scoreOf(gamesBeyond(here, backup)),
    scoreOf(gamesBeyond(backup, here).filter((game) => !countsAgain(game))),
  ];
  return combined(scores, (ours, allOfTheirs, again, newOfOurs, newOfTheirs) => {
    const theirs = Math.max(0, allOfTheirs - again);
    return Math.max(ours + Math.min(newOfTheirs, theirs), theirs + Math.min(newOfOurs, ours));
  });
}

/** One game can end in two browsers in two ways. The result that counted here stands, and this finds the other. */
export function recountedIn(here: Archive): (game: KeptGame) => boolean {
  const countedAs = new Map(
    here.games.filter(({ counted }) => counted).map(({ id }) => [playedIdOf(id), id]),
  );
  const deleted = new Set(here.deleted);
  const deletedAsPlayed = new Set(here.deleted.map(playedIdOf));
  return ({ id, counted }) => {
    const played = playedIdOf(id);
    if (!counted) return false;
    return countedAs.has(played)
      ? countedAs.get(played) !== id
      : deletedAsPlayed.has(played) && !deleted.has(id);
  };
}

export function idsIn({ games, deleted }: Archive): string[] {
  return [...games.map(({ id }) => id), ...deleted];
}

/** The games in `archive` that `other` has never held. */
function gamesBeyond(archive: Archive, other: Archive): KeptGame[] {
  const known = new Set(idsIn(other));
  return archive.games.filter(({ id }) => !known.has(id));
}

function scoreOf(games: readonly KeptGame[]): Score {
  return games.reduce<Score>(
    (score, { rules, opponent, counted }) =>
      counted ? scored(score, rules.variant, opponent, counted) : score,
    {},
  );
}

/** Joins scores figure by figure. */
function combined(scores: readonly Score[], join: (...figures: number[]) => number): Score {
  const score: Score = {};
  for (const variant of VARIANT_NAMES) {
    for (const opponent of OPPONENTS) {
      const [wins, draws, losses] = COLUMNS.map((column) =>
        join(...scores.map((part) => part[variant]?.[opponent]?.[column] ?? 0)),
      );
      if (wins + draws + losses > 0)
        score[variant] = { ...score[variant], [opponent]: { wins, draws, losses } };
    }
  }
  return score;
}
