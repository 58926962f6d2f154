import type { Opponent } from '../../../notation/link.ts';
import type { VariantName } from '../../../rules/vocabulary.ts';
import type { Column } from '../../session/session.ts';

export type Tally = Readonly<Record<Column, number>>;
export type Tallies = Partial<Record<Opponent, Tally>>;
export type Score = Partial<Record<VariantName, Tallies>>;

export const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

export function scored(score: Score, variant: VariantName, opponent: Opponent, column: Column): Score {
  const tally = score[variant]?.[opponent] ?? NO_GAMES;
  const tallies = { ...score[variant], [opponent]: { ...tally, [column]: tally[column] + 1 } };
  return { ...score, [variant]: tallies };
}

export function totalOf(score: Score): Tally {
  const tallies = Object.values(score).flatMap((byOpponent) => Object.values(byOpponent));
  const sum = (column: Column) => tallies.reduce((before, tally) => before + tally[column], 0);
  return { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') };
}

export function gameCountOf({ wins, draws, losses }: Tally): number {
  return wins + draws + losses;
}
