import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { compileKernel } from '../../../lab/compile-kernel.ts';
import { seededRandom } from '../../rules/random.ts';
import { mapSet } from '../../rules/symmetry.ts';
import { opponentOf } from '../../rules/vocabulary.ts';
import { randomPosition } from '../../testing/exact.ts';
import { tallyOf } from '../tally.ts';
import { NETWORKS } from './heads.ts';
import { writeInputs } from './inputs.ts';
import { simdKernel } from './kernel.ts';
import { KERNEL_BINARY } from './kernel-binary.ts';
import { scalarKernel } from './scalar.ts';
import { ACTIVE, INPUTS, LARGEST_WEIGHT, WEIGHTS } from './shape.ts';
import { makeWeightText, parseWeightText } from './weight-text.ts';
import { WEIGHT_TEXT } from './weights.ts';

const random = seededRandom(9);
const positions = Array.from({ length: 570 }, (_, index) => randomPosition(random, 9, index % 19));
const wildWeights = Int16Array.from({ length: NETWORKS.length * WEIGHTS }, () =>
  Math.round((2 * random() - 1) * LARGEST_WEIGHT),
);

function inputsOf({ stones, mover, hand }, symmetry = 0) {
  const inputs = new Int32Array(ACTIVE);
  const [own, enemy] = [mover, opponentOf(mover)].map((side) => mapSet(symmetry, stones[side]));
  writeInputs(own, enemy, tallyOf({ stones, mover, hand }), inputs, 0);
  return inputs;
}

test.each([
  ['the shipped weights', parseWeightText(WEIGHT_TEXT)],
  ['weights that overflow', wildWeights],
])('the kernel and its scalar twin give the same numbers for %s', async (_name, weights) => {
  const kernels = [await simdKernel(weights), scalarKernel(weights)];
  const seen = new Set();
  for (const [index, position] of positions.entries()) {
    const [simd, scalar] = kernels.map(({ inputs, outputs, run }) => {
      inputs.set(inputsOf(position));
      run(index % NETWORKS.length);
      return outputs.join();
    });
    expect(simd).toBe(scalar);
    seen.add(simd);
  }
  expect(seen.size).toBeGreaterThan(400);
});

test('the committed kernel is what its source compiles to', async () => {
  expect(Buffer.from(await compileKernel(new URL('kernel.as.ts', import.meta.url))).toString('base64')).toBe(
    KERNEL_BINARY,
  );
});

test('the weights take at most 1.5 MB gzipped', () => {
  expect(gzipSync(WEIGHT_TEXT).length).toBeLessThanOrEqual(1_500_000);
});

test('weights are read back as written, and those of another architecture are refused', () => {
  expect(
    Buffer.from(parseWeightText(makeWeightText(wildWeights)).buffer).equals(Buffer.from(wildWeights.buffer)),
  ).toBe(true);
  for (const text of [WEIGHT_TEXT.slice(0, -1), WEIGHT_TEXT.replace(String(INPUTS), String(INPUTS + 1))]) {
    expect(() => parseWeightText(text)).toThrow(expect.objectContaining({ code: 'foreign-weights' }));
  }
});

test('the active inputs are distinct and in range', () => {
  for (const position of positions) {
    expect([...inputsOf(position), INPUTS].every((input, at, all) => input > (all[at - 1] ?? -1))).toBe(true);
  }
});

test('most positions look the same to the network under all 16 symmetries', () => {
  const views = (position) =>
    new Set(Array.from({ length: 16 }, (_, symmetry) => inputsOf(position, symmetry).join())).size;
  expect(positions.filter((position) => views(position) === 1).length).toBeGreaterThan(
    0.8 * positions.length,
  );
});
