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
