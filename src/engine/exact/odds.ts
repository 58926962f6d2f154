import type { PointSet } from '../../rules/vocabulary.ts';
import { firstOutput, LOSS_OUTPUT, networkFor, ODDS_SCALE, WIN_OUTPUT } from '../network/heads.ts';
import { writeInputs } from '../network/inputs.ts';
import type { Kernel } from '../network/kernel.ts';
import { VALUE_BITS } from '../network/shape.ts';
import type { Tally } from '../tally.ts';

/** Log-odds are told apart in so many steps, three to a unit, with even odds in the middle. */
export const ODDS_STEPS = 128;
const STEPS_PER_UNIT = 3;

/** The step of a win's odds, plus `ODDS_STEPS` times that of a loss's. */
export type Odds = number;

function stepOf(output: number): number {
  const step = (output * ODDS_SCALE * STEPS_PER_UNIT) >> VALUE_BITS;
  return Math.min(Math.max(step + ODDS_STEPS / 2, 0), ODDS_STEPS - 1);
}

/** All that the shipped values ask of the networks. It is worked out in whole numbers, so it is the same everywhere. */
export function oddsOf(kernel: Kernel, own: PointSet, enemy: PointSet, tally: Tally): Odds {
  writeInputs(own, enemy, tally, kernel.inputs, 0);
  kernel.run(networkFor(true, tally));
  const first = firstOutput(true);
  return (
    stepOf(kernel.outputs[first + WIN_OUTPUT]) + ODDS_STEPS * stepOf(kernel.outputs[first + LOSS_OUTPUT])
  );
}
