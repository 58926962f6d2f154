/** What one player scored against another. Players are numbered from 0. */
export interface Encounter {
  readonly first: number;
  readonly second: number;
  readonly games: number;
  /** The first player's: 1 for a win and a half for a draw. */
  readonly points: number;
}

const ROUNDS = 20_000;

/** A made-up share of a drawn game for each encounter, without which a clean sweep would fit an endless gap. */
const PRIOR_GAMES = 0.1;

/**
 * The Elo ratings under which the results are likeliest, with player 0 at 0. Every game weighs the same. This is
 * Zermelo's iteration for the Bradley–Terry model.
 */
export function fitRatings(players: number, encounters: readonly Encounter[]): number[] {
  let powers: number[] = Array(players).fill(1);
  for (let round = 0; round < ROUNDS; round++) {
    const scored: number[] = Array(players).fill(0);
    const expected: number[] = Array(players).fill(0);
    for (const { first, second, games, points } of encounters) {
      const perPower = (games + PRIOR_GAMES) / (powers[first] + powers[second]);
      scored[first] += points + PRIOR_GAMES / 2;
      scored[second] += games - points + PRIOR_GAMES / 2;
      expected[first] += perPower * powers[first];
      expected[second] += perPower * powers[second];
    }
    powers = powers.map((power, player) => (power * scored[player]) / expected[player]);
  }
  return powers.map((power) => 400 * Math.log10(power / powers[0]));
}
