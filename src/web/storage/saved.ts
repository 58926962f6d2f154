import { isInProgress, type Match } from '../play/match.ts';
import { columnOf, type Score, scored } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { type FinishedGame, makeStoredMatch } from './stored-match.ts';

export const PROGRESS_KINDS = ['lessons', 'puzzles', 'days', 'drills'] as const;
export type ProgressKind = (typeof PROGRESS_KINDS)[number];

/** All that is kept between visits. Every tab changes it through the functions below. */
export interface Saved {
  readonly settings: Settings;
  readonly score: Score;
  /** The ids of the latest games in the score, so that a game open in two tabs counts once. */
  readonly counted: readonly string[];
  readonly game: Match | null;
  /** Games that a link or another tab pushed aside, the next to bring back first. */
  readonly displaced: readonly Match[];
  /** Finished games on their way to the archive, which is written later than the score and may fail. */
  readonly unfiled: readonly FinishedGame[];
  /** The ids of what is done, and the days whose puzzle was solved. */
  readonly progress: Readonly<Partial<Record<ProgressKind, readonly string[]>>>;
}

export const NOTHING_SAVED: Saved = {
  settings: DEFAULT_SETTINGS,
  score: {},
  counted: [],
  game: null,
  displaced: [],
  unfiled: [],
  progress: {},
};

const MOST_COUNTED = 100;
export const MOST_DISPLACED = 10;
const MOST_UNFILED = 100;

export function matchesIn({ game, displaced }: Saved): readonly Match[] {
  return game ? [game, ...displaced] : displaced;
}

/** Makes `match` the game in play in place of `replaced`. Any other game in progress there is another tab's. */
export function withGame(saved: Saved, match: Match, replaced: Match): Saved {
  const { game } = saved;
  const isForeign = game && game.id !== match.id && game.id !== replaced.id && isInProgress(game);
  const kept = isForeign ? withDisplaced(saved, game) : saved;
  return { ...withoutDisplaced(withoutDisplaced(kept, match), replaced), game: match };
}

export function withDisplaced(saved: Saved, match: Match, place: 'first' | 'last' = 'first'): Saved {
  const others = [...withoutDisplaced(saved, match).displaced];
  if (others.length >= MOST_DISPLACED) {
    // A linked game can be opened again, so it makes room before one of the player's own.
    const oldestLinked = others.findLastIndex((other) => other.linked);
    others.splice(oldestLinked, 1);
  }
  return { ...saved, displaced: place === 'first' ? [match, ...others] : [...others, match] };
}

function withoutDisplaced(saved: Saved, match: Match): Saved {
  return { ...saved, displaced: saved.displaced.filter((other) => other.id !== match.id) };
}

/** Takes in a game that has just ended. `counts` says whether its result is still due in the score. */
export function withEnding(saved: Saved, match: Match, counts: boolean): Saved {
  const next = counts ? withResult(saved, match) : saved;
  const scoring = next === saved ? 'never' : 'done';
  const game = { ...makeStoredMatch({ ...match, scoring }), finished: Date.now() };
  return { ...next, unfiled: [...saved.unfiled, game].slice(-MOST_UNFILED) };
}

function withResult(saved: Saved, { id, game, opponent, side }: Match): Saved {
  if (!game.outcome || opponent === 'human' || saved.counted.includes(id)) return saved;
  return {
    ...saved,
    score: scored(saved.score, game.rules.variant, opponent, columnOf(game.outcome, side)),
    counted: [...saved.counted, id].slice(-MOST_COUNTED),
  };
}
