import type { Evaluator } from '../evaluator.ts';
import { Finishing } from './finishing.ts';
import { type Kernel, simdKernel } from './kernel.ts';
import { Learnt } from './learnt.ts';
import { Reading, type Verdicts } from './reading.ts';
import { Remembering } from './remembering.ts';
import { scalarKernel } from './scalar.ts';
import { parseWeightText } from './weight-text.ts';
import { WEIGHT_TEXT } from './weights.ts';

let kernel: Promise<Kernel> | undefined;

export interface Evaluators {
  /** Its scores tell the chances. */
  readonly impartial: Evaluator;
  /** Heads for the draws that the opponent finds hardest to hold. */
  readonly pressing: Evaluator;
  readonly finishing: Evaluator;
}

const PRESSURE = 8;

let latest: (Evaluators & { flying: boolean; verdicts: Verdicts | null }) | undefined;

/** The vector kernel where the platform allows it, else its scalar twin. */
export function loadKernel(): Promise<Kernel> {
  if (!kernel) {
    const weights = parseWeightText(WEIGHT_TEXT);
    kernel = simdKernel(weights).catch(() => scalarKernel(weights));
  }
  return kernel;
}

/** The same ones for as long as the arguments stay the same, so that one turn's scores serve the next. */
export async function loadEvaluators(flying: boolean, verdicts: Verdicts | null): Promise<Evaluators> {
  const reading = new Reading(await loadKernel(), flying, verdicts);
  if (latest?.flying !== flying || latest.verdicts !== verdicts) {
    latest = {
      flying,
      verdicts,
      impartial: new Remembering(new Learnt(reading)),
      pressing: new Remembering(new Learnt(reading, PRESSURE)),
      finishing: new Remembering(new Finishing(reading)),
    };
  }
  return latest;
}
