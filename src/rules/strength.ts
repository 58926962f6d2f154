import { LEVELS, type Level } from './vocabulary.ts';

/** The twelve opponents, from the weakest to the strongest. */
export const STRENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export type Strength = (typeof STRENGTHS)[number];

export const STRENGTH_OF_LEVEL: Readonly<Record<Level, Strength>> = {
  easy: 1,
  medium: 6,
  hard: 11,
  master: 12,
};

/** `null` for the strengths between the four levels. */
export function levelOf(strength: Strength): Level | null {
  return LEVELS.find((level) => STRENGTH_OF_LEVEL[level] === strength) ?? null;
}
