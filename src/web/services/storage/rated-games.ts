import { STRENGTHS } from '../../../rules/strength.ts';
import { hasCaptures } from '../../../rules/variants.ts';
import { VARIANT_NAMES } from '../../../rules/vocabulary.ts';
import { strengthOf } from '../../session/players.ts';
import { COLUMNS, type Column } from '../../session/session.ts';
import { COUNT } from './parts.ts';
import type { SavedGame } from './saved-game.ts';
import * as v from './schema.ts';

export const RATED_GAME = v.object({
  id: v.string(),
  time: COUNT,
  variant: v.picklist(VARIANT_NAMES.filter((variant) => hasCaptures({ variant }))),
  strength: v.picklist(STRENGTHS),
  result: v.picklist(COLUMNS),
});

/** A result that moved the rating. Ratings are worked out from these, so two devices' lists can simply be joined. */
export type RatedGame = Readonly<v.Output<typeof RATED_GAME>>;

/** Whether the game's result is still to move the rating. */
export function isRated(results: readonly RatedGame[], game: SavedGame): boolean {
  return game.rated === true && !results.some(({ id }) => id === game.id);
}

/** A game moves the rating once, so after a forfeit it goes on as practice. */
export function withRatedResult(
  results: readonly RatedGame[],
  game: SavedGame,
  result: Column,
): readonly RatedGame[] {
  const strength = strengthOf(game.opponent);
  if (!strength || !isRated(results, game)) return results;
  return [...results, { id: game.id, time: Date.now(), variant: game.rules.variant, strength, result }];
}
