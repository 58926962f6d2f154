import type { Opponent as LinkedOpponent } from '../../notation/link.ts';
import { LEVELS } from '../../rules/vocabulary.ts';

export const OPPONENTS = [...LEVELS, 'human'] as const;
export type Opponent = (typeof OPPONENTS)[number];

/** The page offers the four levels, so a link to a strength between them gets the nearest. */
export function nearestOpponent(linked: LinkedOpponent): Opponent {
  if (typeof linked === 'string') return linked;
  return linked < 4 ? 'easy' : linked < 9 ? 'medium' : 'hard';
}
