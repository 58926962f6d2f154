import glicko2 from 'glicko2-lite';

/** A Glicko-2 rating. The deviation says how unsure it still is. */
export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

/** Someone who only loses would sink for ever, and need many wins to see any change. */
const LOWEST = 100;

export function firstRating(rating: number): Rating {
  return { rating, deviation: 350, volatility: 0.06 };
}

/** The rating after one game, in which 1 is a win, 0.5 a draw and 0 a loss. */
export function ratingAfter(
  { rating, deviation, volatility }: Rating,
  rival: Pick<Rating, 'rating' | 'deviation'>,
  score: number,
): Rating {
  const next = glicko2(rating, deviation, volatility, [[rival.rating, rival.deviation, score]]);
  return { rating: Math.max(LOWEST, next.rating), deviation: next.rd, volatility: next.vol };
}
