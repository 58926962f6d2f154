import { type Kernel, simdKernel } from './kernel.ts';
import { scalarKernel } from './scalar.ts';
import { parseWeightText } from './weight-text.ts';
import { WEIGHT_TEXT } from './weights.ts';

let kernel: Promise<Kernel> | undefined;

/** The vector kernel where the platform allows it, else its scalar twin. */
export function loadKernel(): Promise<Kernel> {
  if (!kernel) {
    const weights = parseWeightText(WEIGHT_TEXT);
    kernel = simdKernel(weights).catch(() => scalarKernel(weights));
  }
  return kernel;
}
