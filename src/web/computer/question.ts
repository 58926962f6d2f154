import type { Level, Position, Rules, Turn } from '../../rules/vocabulary.ts';

/** A game as plain data, since a class does not survive the way into a worker. */
export interface Question {
  readonly rules: Rules;
  readonly start: Position;
  readonly turns: readonly Turn[];
  readonly level: Level;
  readonly seed: number;
}

export type Answer = Turn | null;
