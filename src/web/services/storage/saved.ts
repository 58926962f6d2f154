import type { Outcome } from '../../../rules/vocabulary.ts';
import { columnOf } from '../../session/session.ts';
import type { Mistake } from './mistakes.ts';
import { MOST_PAIR_RESULTS, type PairResult } from './pair.ts';
import { isRated, type RatedGame, withRatedResult } from './rated-games.ts';
import { type FinishedGame, isInProgress, type SavedGame } from './saved-game.ts';
import { type Score, scored } from './score.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const PROGRESS_KINDS = ['lessons', 'puzzles', 'days', 'drills'] as const;
export type ProgressKind = (typeof PROGRESS_KINDS)[number];

/** The first try at a rated puzzle: its id and rating, 1 if it was solved, and the time in seconds since 1970. */
export type PuzzleResult = readonly [id: string, rating: number, score: 0 | 1, time: number];

/** The puzzle rating is not stored but derived from the results, so that two backups merge exactly. */
export interface Puzzling {
  readonly results: readonly PuzzleResult[];
  readonly bestStreak: number;
}

/** All that is kept between visits. Every tab changes it through pure functions such as those below. */
export interface Saved {
  readonly settings: Settings;
  readonly score: Score;
  /** The ids of the latest games in the score, so that a game open in two tabs counts once. */
  readonly counted: readonly string[];
  /** The game that was written last, in whatever state. */
  readonly game: SavedGame | null;
  /** The other games in progress, the latest first. */
  readonly displaced: readonly SavedGame[];
  /** Finished games on their way to the archive, which is written later than the score and may fail. */
  readonly unfiled: readonly FinishedGame[];
  /** The results that make the ratings, the oldest first. */
  readonly rated: readonly RatedGame[];
  readonly mistakes: readonly Mistake[];
  /** The ids of what is done, and the days whose puzzle was solved. */
  readonly progress: Readonly<Partial<Record<ProgressKind, readonly string[]>>>;
  readonly puzzling?: Puzzling;
  /** The results from which each pair's running score follows, the oldest first. */
  readonly pairResults?: readonly PairResult[];
}

export const NOTHING_SAVED: Saved = {
  settings: DEFAULT_SETTINGS,
  score: {},
  counted: [],
  game: null,
  displaced: [],
  unfiled: [],
  rated: [],
  mistakes: [],
  progress: {},
};

const MOST_COUNTED = 100;
const MOST_UNFILED = 100;
/** Links that were only looked at can be opened again, so the oldest of them make room. */
const MOST_UNPLAYED = 10;

export function gamesIn({ game, displaced }: Saved): readonly SavedGame[] {
  return game ? [game, ...displaced] : displaced;
}

/** Makes a game the latest. The one before it stays if it is in progress. */
export function withGame(saved: Saved, game: SavedGame): Saved {
  const before = saved.game && saved.game.id !== game.id && isInProgress(saved.game) ? [saved.game] : [];
  let unplayed = 0;
  const displaced = [...before, ...saved.displaced].filter(
    (other) => other.id !== game.id && !(other.unplayed && ++unplayed > MOST_UNPLAYED),
  );
  return { ...saved, game, displaced };
}

export function withoutGame(saved: Saved, id: string): Saved {
  const game = saved.game?.id === id ? null : saved.game;
  return { ...saved, game, displaced: saved.displaced.filter((other) => other.id !== id) };
}

/** The rated games that someone has played in and that have no result yet. */
export function openRatedGames(saved: Saved): SavedGame[] {
  return gamesIn(saved).filter((game) => !game.unplayed && isRated(saved.rated, game));
}

/** Counts rated games as lost. They can be played on as practice. */
export function withForfeits(saved: Saved, games: readonly SavedGame[]): Saved {
  return {
    ...saved,
    rated: games.reduce((rated, game) => withRatedResult(rated, game, 'losses'), saved.rated),
  };
}

/** A pair's game counts as it stands, so an ending that is taken back leaves the score again. */
export function withPairResult(saved: Saved, { id, pair, side }: SavedGame, outcome: Outcome | null): Saved {
  if (!pair) return saved;
  const others = saved.pairResults?.filter((result) => result.id !== id) ?? [];
  const own = outcome ? [{ id, names: pair.names, result: columnOf(outcome, side) }] : [];
  return { ...saved, pairResults: [...others, ...own].slice(-MOST_PAIR_RESULTS) };
}

/** Takes in a game that has just ended: into the score if it is still `due`, and on its way to the archive. */
export function withResult(saved: Saved, game: SavedGame, outcome: Outcome): Saved {
  const counts = game.scoring === 'due' && !saved.counted.includes(game.id);
  const finished: FinishedGame = { ...game, scoring: counts ? 'done' : 'never', finished: Date.now() };
  const filed = { ...saved, unfiled: [...saved.unfiled, finished].slice(-MOST_UNFILED) };
  if (!counts) return filed;
  return {
    ...filed,
    score: scored(saved.score, game.rules.variant, game.opponent, columnOf(outcome, game.side)),
    rated: withRatedResult(saved.rated, game, columnOf(outcome, game.side)),
    counted: [...saved.counted, game.id].slice(-MOST_COUNTED),
  };
}
