import { RATINGS } from '../../rules/ratings.ts';
import { STRENGTHS, type Strength } from '../../rules/strength.ts';
import type { VariantName } from '../../rules/vocabulary.ts';
import type { Column } from '../session/session.ts';
import { type Rating, ratingAfter } from './glicko.ts';
import type { RatedGame } from './storage/rated-games.ts';

/** The middle of the ladder, and so unsure that a few games reach either end. */
const UNKNOWN: Rating = { rating: 1400, deviation: 750, volatility: 0.06 };
/** That of a rating fitted to hundreds of games. */
const FITTED_DEVIATION = 30;
/** Whoever has no rating yet may be a child, so the first game is a gentle one. */
const FIRST_OPPONENT = 4;
const POINTS: Readonly<Record<Column, number>> = { wins: 1, draws: 0.5, losses: 0 };

/** Until its deviation is below this, which takes about eight games, a rating is shown as provisional. */
const SETTLED_DEVIATION = 140;

export interface RatingStep {
  readonly game: RatedGame;
  /** `null` for the first game: the player had no rating then. */
  readonly before: Rating | null;
  readonly after: Rating;
}

/** For a variant that `hasRatings`. */
export function ratingOfOpponent(variant: VariantName, strength: Strength): number {
  return RATINGS[variant as keyof typeof RATINGS][strength - 1];
}

/** The player's rating in one variant, game by game. */
export function historyOf(results: readonly RatedGame[], variant: VariantName): RatingStep[] {
  let after: Rating | null = null;
  return results
    .filter((game) => game.variant === variant)
    .map((game) => {
      const before = after;
      const rival = { rating: ratingOfOpponent(variant, game.strength), deviation: FITTED_DEVIATION };
      after = ratingAfter(before ?? UNKNOWN, rival, POINTS[game.result]);
      return { game, before, after };
    });
}

/** The opponent whose rating is nearest to the player's. */
export function suitedStrength(results: readonly RatedGame[], variant: VariantName): Strength {
  const rating = historyOf(results, variant).at(-1)?.after.rating;
  if (rating === undefined) return FIRST_OPPONENT;
  const gap = (strength: Strength) => Math.abs(ratingOfOpponent(variant, strength) - rating);
  return STRENGTHS.reduce((best, strength) => (gap(strength) < gap(best) ? strength : best));
}

/** For a backup: both devices' results in the order of their time. A game that both know keeps its first result. */
export function mergedResults(here: readonly RatedGame[], there: readonly RatedGame[]): RatedGame[] {
  const seen = new Set<string>();
  return [...here, ...there]
    .sort((a, b) => a.time - b.time)
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function isProvisional({ deviation }: Rating): boolean {
  return deviation >= SETTLED_DEVIATION;
}

/** A whole number, with a question mark while it is provisional. */
export function ratingText(rating: Rating): string {
  return `${Math.round(rating.rating)}${isProvisional(rating) ? '?' : ''}`;
}

/** Empty for the first game. */
export function changeText({ before, after }: RatingStep): string {
  if (!before) return '';
  const change = Math.round(after.rating) - Math.round(before.rating);
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** The rating after a game, with its change in brackets. */
export function stepText(step: RatingStep): string {
  return step.before ? `${ratingText(step.after)} (${changeText(step)})` : ratingText(step.after);
}
