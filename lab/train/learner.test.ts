import { expect, test } from 'vitest';
import { OUTPUT_LAYER, SECOND_LAYER, THIRD_LAYER, WEIGHTS } from '../../src/engine/network/shape.ts';
import { count } from '../../src/rules/points.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { cellAt, DRAWN } from '../../src/solver/cell.ts';
import { hasCompiler } from './arithmetic.ts';
import { FULL_WIDTH, Learner } from './learner.ts';
import { DistanceLoss, ResultLoss } from './loss.ts';
import { countOf, enemyAt, ownAt, writeCell } from './samples.ts';
import { drawPositions } from './sampling.ts';

/** Sliding positions under a made-up rule: more stones win, and without flying so do equal ones. */
function toySamples(length) {
  const samples = drawPositions(2, length, 1);
  for (let index = 0; index < countOf(samples); index++) {
    const lead = count(ownAt(samples, index)) - count(enemyAt(samples, index));
    writeCell(samples, index, true, lead === 0 ? DRAWN : cellAt(lead > 0 ? 5 : 8));
    writeCell(samples, index, false, cellAt(lead >= 0 ? 3 : 12));
  }
  return samples;
}

function lossOf(learner, samples, Loss = ResultLoss) {
  const loss = new Loss(true);
  learner.judge(samples, countOf(samples), loss);
  return loss.total;
}

/** Players need no C compiler, so `npm test` passes without one. CI has one. */
const training = test.skipIf(!hasCompiler() && !process.env.CI);

const LAYERS = [
  ['first', 0, SECOND_LAYER],
  ['second', SECOND_LAYER, THIRD_LAYER],
  ['third', THIRD_LAYER, OUTPUT_LAYER],
  ['output', OUTPUT_LAYER, WEIGHTS],
];
const KINDS = [
  ['results', ResultLoss, FULL_WIDTH],
  ['distances', DistanceLoss, { tiles: 4, outputs: 1 }],
];

training.each(
  LAYERS.flatMap(([name, first, end]) =>
    KINDS.map(([kind, Loss, width]) => ({ name, first, end, kind, Loss, width })),
  ),
)(
  'for $kind, the gradient of the $name layer agrees with finite differences',
  ({ first, end, Loss, width }) => {
    const [learner, samples, random] = [new Learner(seededRandom(1), width), toySamples(4), seededRandom(2)];
    learner.learn(samples, countOf(samples), new Loss(false));
    const layer = Array.from({ length: end - first }, (_, offset) => first + offset);
    const moving = layer.filter((index) => learner.gradients[index] !== 0);
    // Some weights are drawn from the whole layer, so that a gradient that is wrongly zero shows too.
    const errors = Array.from({ length: 300 }, (_, sample) => {
      const pool = sample % 2 && end !== WEIGHTS ? layer : moving;
      const index = pool[Math.floor(random() * pool.length)];
      const [weight, step] = [learner.weights[index], 2 ** -11];
      const [above, below] = [step, -step].map((change) => {
        learner.weights[index] = weight + change;
        return lossOf(learner, samples, Loss);
      });
      learner.weights[index] = weight;
      const slope = (above - below) / (2 * step);
      return Math.abs(slope - learner.gradients[index]) / (0.1 + Math.abs(slope));
    });
    // A step across the kink of an activation has no slope to agree with.
    expect(errors.filter((error) => error > 0.02).length).toBeLessThanOrEqual(6);
  },
);

training('training lowers the loss, and the same seed gives the same weights', () => {
  const samples = toySamples(256);
  const [first, second] = [new Learner(seededRandom(1)), new Learner(seededRandom(1))];
  const before = lossOf(first, samples);
  for (const learner of [first, second]) {
    const random = seededRandom(3);
    for (let step = 0; step < 150; step++) {
      learner.learn(samples, 256, new ResultLoss(false), random);
      learner.optimise(0.003, 0.01, step > 100);
    }
  }
  expect(lossOf(first, samples)).toBeLessThan(before / 10);
  expect(
    first.weights.every((weight, index) => weight === second.weights[index] && Number.isInteger(32 * weight)),
  ).toBe(true);
});
