import { DokuzTasError } from '../../rules/error.ts';
import { NETWORKS } from './heads.ts';
import { ACTIVE, FIRST_TILES, INPUTS, LARGEST_WEIGHT, TILE, WEIGHT_BITS, WEIGHTS } from './shape.ts';

// Weights travel as a module with one printable character for each. Every bundler can load that lazily, the
// page needs no leave to fetch, and gzip packs it as tightly as it would bytes.
const FIRST_CHARACTER = '('.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);

/** Leads the text, so that weights for another architecture are refused. */
const SIGNATURE = `${NETWORKS.join('+')} ${ACTIVE} of ${INPUTS} > ${FIRST_TILES}x${TILE} > ${TILE} > ${TILE}, ${WEIGHT_BITS} bits:`;

export function makeWeightText(weights: Int16Array): string {
  const characters = Array.from(weights, (weight) => {
    const code = FIRST_CHARACTER + LARGEST_WEIGHT + weight;
    return String.fromCharCode(code < BACKSLASH ? code : code + 1);
  });
  return SIGNATURE + characters.join('');
}

export function parseWeightText(text: string): Int16Array {
  const weights = new Int16Array(NETWORKS.length * WEIGHTS);
  if (!text.startsWith(SIGNATURE) || text.length !== SIGNATURE.length + weights.length) {
    throw new DokuzTasError('foreign-weights', `the weights are not those of the network ${SIGNATURE}`);
  }
  for (let index = 0; index < weights.length; index++) {
    const code = text.charCodeAt(SIGNATURE.length + index);
    weights[index] = (code < BACKSLASH ? code : code - 1) - FIRST_CHARACTER - LARGEST_WEIGHT;
  }
  return weights;
}
