import { enemyLeft, ownLeft, placementsLeft, type Tally } from '../tally.ts';
import { VALUE_BITS } from './shape.ts';

/** There is a general network for each stage of the game. Each knows both flying rules. */
export const STAGES = ['early', 'late', 'moving'] as const;

/**
 * The game with flying has specialists besides: three by the placements left, and three by the stones on the board.
 * Only one network runs at a node, so they cost bytes and no time.
 */
export const SPECIALISTS = [
  'left-7-to-9',
  'left-4-to-6',
  'left-1-to-3',
  'crowded',
  'open',
  'sparse',
] as const;
export type Specialist = (typeof SPECIALISTS)[number];

/** Two narrow ones know only how far off the next capture is, in decided positions with flying. */
export const DISTANCE_NETWORKS = ['distance-in-endings', 'distance-before-endings'] as const;
export type DistanceNetwork = (typeof DISTANCE_NETWORKS)[number];

export const NETWORKS = [...STAGES, ...SPECIALISTS, ...DISTANCE_NETWORKS] as const;
export type Network = (typeof NETWORKS)[number];

/** In an ending one side has no more stones than this. */
const ENDING_STONES = 5;

const FIRST_DISTANCE_NETWORK = NETWORKS.indexOf(DISTANCE_NETWORKS[0]);

/** The index in `NETWORKS`, by the stones of the side that has fewer. */
export function distanceNetworkFor(fewest: number): number {
  return FIRST_DISTANCE_NETWORK + (fewest > ENDING_STONES ? 1 : 0);
}

/** A distance network's one output: the square root of the turns to the next capture, up to so many turns. */
export const ROOT_OUTPUT = 0;
export const LONGEST_DISTANCE = 60;

const LATE_PLACEMENTS = 6;

/** The index in `STAGES`, by the placements left to both sides together. */
export function stageIndex(left: number): number {
  return left > LATE_PLACEMENTS ? 0 : left > 0 ? 1 : 2;
}

const FIRST_SPECIALIST = NETWORKS.indexOf(SPECIALISTS[0]);
const CROWDED_STONES = 15;
export const SPARSE_STONES = 11;

/** The index in `NETWORKS` of the one that knows a position best. */
export function networkFor(flying: boolean, tally: Tally): number {
  const left = placementsLeft(tally);
  if (!flying || left > 9) return stageIndex(left);
  if (left > 0) return FIRST_SPECIALIST + (left > 6 ? 0 : left > 3 ? 1 : 2);
  const stones = ownLeft(tally) + enemyLeft(tally);
  return FIRST_SPECIALIST + (stones >= CROWDED_STONES ? 3 : stones > SPARSE_STONES ? 4 : 5);
}

// The outputs of one flying rule, for the side to move: the log-odds of a win and of a loss, and, after placing,
// the logarithm of the turns to the next capture in a game that is not drawn.
export const WIN_OUTPUT = 0;
export const LOSS_OUTPUT = 1;
export const DISTANCE_OUTPUT = 2;
export const RULE_OUTPUTS = 3;

export function firstOutput(flying: boolean): number {
  return flying ? 0 : RULE_OUTPUTS;
}

/** The odds are put out smaller by this factor, which lets small weights express certainty. */
export const ODDS_SCALE = 4;

export function outputAt(logOdds: number): number {
  return (logOdds << VALUE_BITS) / ODDS_SCALE;
}
