import type { Level, Outcome, Side, VariantName } from '../../rules/vocabulary.ts';

export const COLUMNS = ['wins', 'draws', 'losses'] as const;
export type Column = (typeof COLUMNS)[number];
export type Tally = Readonly<Record<Column, number>>;
export type Tallies = Partial<Record<Level, Tally>>;
export type Score = Partial<Record<VariantName, Tallies>>;

const NO_GAMES: Tally = { wins: 0, draws: 0, losses: 0 };

export function columnOf({ winner }: Outcome, side: Side): Column {
  if (!winner) return 'draws';
  return winner === side ? 'wins' : 'losses';
}

export function scored(score: Score, variant: VariantName, level: Level, column: Column): Score {
  const tally = score[variant]?.[level] ?? NO_GAMES;
  return { ...score, [variant]: { ...score[variant], [level]: { ...tally, [column]: tally[column] + 1 } } };
}

export function withoutVariant(score: Score, variant: VariantName): Score {
  const { [variant]: _, ...others } = score;
  return others;
}

export function totalOf(tallies: Tallies, column: Column): number {
  return Object.values(tallies).reduce((sum, tally) => sum + tally[column], 0);
}
