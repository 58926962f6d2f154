import { isInProgress, type Match } from '../play/match.ts';
import { columnOf, type Score, scored } from '../play/score.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';

/** All that is kept between visits. Every tab changes it through the functions below. */
export interface Saved {
  readonly settings: Settings;
  readonly score: Score;
  /** The ids of the latest games in the score, so that a game open in two tabs counts once. */
  readonly counted: readonly string[];
  readonly game: Match | null;
  /** Games that a link or another tab pushed aside, the next to bring back first. */
  readonly displaced: readonly Match[];
}

export const NOTHING_SAVED: Saved = {
  settings: DEFAULT_SETTINGS,
  score: {},
  counted: [],
  game: null,
  displaced: [],
};

const MOST_COUNTED = 100;
const MOST_DISPLACED = 10;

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

export function withoutDisplaced(saved: Saved, match: Match): Saved {
  return { ...saved, displaced: saved.displaced.filter((other) => other.id !== match.id) };
}

export function withResult(saved: Saved, { id, game, opponent, side }: Match): Saved {
  if (!game.outcome || opponent === 'human' || saved.counted.includes(id)) return saved;
  return {
    ...saved,
    score: scored(saved.score, game.rules.variant, opponent, columnOf(game.outcome, side)),
    counted: [...saved.counted, id].slice(-MOST_COUNTED),
  };
}
