import type { Evaluator } from '../evaluator.ts';
import { Finishing } from './finishing.ts';
import { type Kernel, simdKernel } from './kernel.ts';
import { Learnt } from './learnt.ts';
import { Remembering } from './remembering.ts';
import { scalarKernel } from './scalar.ts';
import { parseWeightText } from './weight-text.ts';
import { WEIGHT_TEXT } from './weights.ts';

let kernel: Promise<Kernel> | undefined;
let latest: { flying: boolean; evaluator: Evaluator } | undefined;
let finishing: Evaluator | undefined;

/** The vector kernel where the platform allows it, else its scalar twin. */
export function loadKernel(): Promise<Kernel> {
  if (!kernel) {
    const weights = parseWeightText(WEIGHT_TEXT);
    kernel = simdKernel(weights).catch(() => scalarKernel(weights));
  }
  return kernel;
}

/** The same evaluator for as long as the rule stays the same, so that one turn's scores serve the next. */
export async function loadEvaluator(flying: boolean): Promise<Evaluator> {
  const loaded = await loadKernel();
  if (latest?.flying !== flying) latest = { flying, evaluator: new Remembering(new Learnt(loaded, flying)) };
  return latest.evaluator;
}

export async function loadFinishing(): Promise<Evaluator> {
  const loaded = await loadKernel();
  finishing ??= new Remembering(new Finishing(loaded));
  return finishing;
}
