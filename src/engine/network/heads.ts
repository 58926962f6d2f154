/** There is a network for each stage of the game. Each knows both flying rules. */
export const STAGES = ['early', 'late', 'moving'] as const;

/** One more, a narrow one, knows only how far off the next capture is in decided endings with flying. */
export const NETWORKS = [...STAGES, 'ending'] as const;
export type Network = (typeof NETWORKS)[number];
export const ENDING = NETWORKS.indexOf('ending');

/** In an ending one side has no more stones than this. */
export const ENDING_STONES = 5;

/** The ending network's one output: the square root of the turns to the next capture, up to so many turns. */
export const ROOT_OUTPUT = 0;
export const LONGEST_DISTANCE = 60;

const LATE_PLACEMENTS = 6;

/** The index in `STAGES`, by the placements left to both sides together. */
export function stageIndex(left: number): number {
  return left > LATE_PLACEMENTS ? 0 : left > 0 ? 1 : 2;
}

// The outputs of one flying rule, for the side to move: the log-odds of a win and of a loss, and, after placing,
// the logarithm of the turns to the next capture in a game that is not drawn.
export const WIN_OUTPUT = 0;
export const LOSS_OUTPUT = 1;
export const DISTANCE_OUTPUT = 2;

export function firstOutput(flying: boolean): number {
  return flying ? 0 : 3;
}

/** The odds are put out smaller by this factor, which lets small weights express certainty. */
export const ODDS_SCALE = 4;
