/** From one player's side. */
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export function share({ wins, draws, losses }: Tally): number {
  return (wins + draws / 2) / (wins + draws + losses);
}

export function describeTally(tally: Tally): string {
  return `+${tally.wins} =${tally.draws} -${tally.losses}, ${(100 * share(tally)).toFixed(1)}%`;
}
