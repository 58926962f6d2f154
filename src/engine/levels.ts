import { levelOf, type Strength } from '../rules/strength.ts';
import type { Level } from '../rules/vocabulary.ts';
import type { Limits } from './budget.ts';
import type { Score } from './score.ts';

export interface Style {
  /** The nodes decide how well a level plays; the time is only a deadline for very slow devices. */
  readonly limits: Limits;
  /** With the hand-written evaluation. */
  readonly captureDepth: number;
  /** Each turn is misjudged by a random amount up to this. */
  readonly error: Score;
  /** The same in the first turns, where it makes the openings vary. */
  readonly openingError: Score;
  /** Set for a level that thinks only of the turns that catch a beginner's eye: how often it sees a threat. */
  readonly blockRate?: number;
  /** Set for the level that uses the networks where they apply. */
  readonly learnt?: true;
}

const DEADLINE_MS = 3000;

export const OPENING_TURNS = 4;

export const STYLES: Readonly<Record<Level, Style>> = {
  easy: {
    limits: { nodes: 1000, depth: 1, ms: DEADLINE_MS },
    captureDepth: 0,
    error: 3500,
    openingError: 3500,
    blockRate: 0.9,
  },
  medium: {
    limits: { nodes: 3000, depth: 3, ms: DEADLINE_MS },
    captureDepth: 3,
    error: 90,
    openingError: 90,
  },
  hard: { limits: { nodes: 300_000, ms: DEADLINE_MS }, captureDepth: 3, error: 3, openingError: 35 },
  master: { limits: { ms: 900 }, captureDepth: 3, error: 0, openingError: 15, learnt: true },
};

/** Between the levels: depth, nodes and error. */
const STEPS: Readonly<Record<number, readonly [number, number, Score]>> = {
  2: [1, 1000, 700],
  3: [1, 1000, 250],
  4: [2, 2000, 250],
  5: [2, 2000, 130],
  7: [4, 3000, 60],
  8: [5, 5000, 35],
  9: [6, 10_000, 15],
  10: [9, 40_000, 5],
};

export function styleOf(strength: Strength): Style {
  const level = levelOf(strength);
  if (level) return STYLES[level];
  const [depth, nodes, error] = STEPS[strength];
  const style = { limits: { depth, nodes, ms: DEADLINE_MS }, captureDepth: 3, error };
  return { ...style, openingError: Math.max(error, 35), blockRate: strength < 6 ? 0.97 : undefined };
}
