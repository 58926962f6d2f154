import { existsSync, readFileSync } from 'node:fs';
import { WEIGHTS } from '../../src/engine/network/shape.ts';
import { showProgress } from '../../src/node/progress.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { mapSet } from '../../src/rules/symmetry.ts';
import { writeWhole } from '../checkpoint.ts';
import { PASS } from './arithmetic.ts';
import { Learner, type Width } from './learner.ts';
import type { Loss } from './loss.ts';
import { countOf, enemyAt, leftAt, ownAt, SAMPLE_WORDS, type Samples, writePosition } from './samples.ts';

const PASSES_A_STEP = 16;
const STEPS_A_ROUND = 2000;
const WARM_UP_STEPS = 200;
/** The share of the run after which the passes see rounded weights, so that the rest makes up for the rounding. */
const ROUNDS_FROM = 0.8;
/** The last samples are never learnt from, and measure the network. */
const HELD_OUT = 1 << 18;

export interface Course {
  readonly name: string;
  readonly samples: Samples;
  readonly width: Width;
  /** The weights to start from, if not random ones. */
  readonly parent?: ArrayLike<number>;
  readonly peakRate: number;
  /** Of the weights. Smaller ones pack more tightly. */
  readonly decay: number;
  /** With `measures` it also has to add up the loss. */
  readonly makeLoss: (measures: boolean) => Loss;
  /** How many samples to learn from, counting each as often as it is shown. */
  readonly length: number;
  readonly seed: number;
  readonly checkpoint: string;
}

/** Trains one network, resuming from its checkpoint. The result does not depend on where a run was stopped. */
export function train(course: Course): Float32Array {
  const { name, samples, width, makeLoss, seed, checkpoint } = course;
  const learner = new Learner(seededRandom(seed), width, course.parent);
  const steps = Math.ceil(course.length / (PASSES_A_STEP * PASS));
  const passes = Math.floor((countOf(samples) - HELD_OUT) / PASS);
  const batch = new Int32Array(SAMPLE_WORDS * PASS);
  const unmeasured = makeLoss(false);
  let step = restore(learner, checkpoint);
  const progress = showProgress(steps, `steps of ${name}`, step);
  progress.log(`${name}: at step ${step}, held out: ${measure(learner, samples, makeLoss(true))}`);
  while (step < steps) {
    const random = seededRandom(seed + step);
    for (const end = Math.min(step + STEPS_A_ROUND, steps); step < end; step++) {
      for (let pass = step * PASSES_A_STEP; pass < (step + 1) * PASSES_A_STEP; pass++) {
        const first = SAMPLE_WORDS * PASS * (pass % passes);
        batch.set(samples.subarray(first, first + batch.length));
        turnAll(batch, Math.floor(16 * random()));
        learner.learn(batch, PASS, unmeasured, random);
      }
      const rate = course.peakRate * Math.min((step + 1) / WARM_UP_STEPS, 1 - step / steps);
      learner.optimise(rate, course.decay, step + 1 >= ROUNDS_FROM * steps);
    }
    save(learner, step, checkpoint);
    progress.log(`${name}: step ${step} of ${steps}, held out: ${measure(learner, samples, makeLoss(true))}`);
    progress.update(step);
  }
  progress.stop();
  return learner.weights;
}

/** The network turns every position its own way, but where two ways tie, it has to know both. */
function turnAll(batch: Samples, symmetry: number): void {
  for (let index = 0; index < countOf(batch); index++) {
    writePosition(
      batch,
      index,
      mapSet(symmetry, ownAt(batch, index)),
      mapSet(symmetry, enemyAt(batch, index)),
      leftAt(batch, index),
    );
  }
}

function measure(learner: Learner, samples: Samples, loss: Loss): string {
  for (let first = countOf(samples) - HELD_OUT; first < countOf(samples); first += PASS) {
    learner.judge(samples.subarray(SAMPLE_WORDS * first), PASS, loss);
  }
  return loss.describe(HELD_OUT);
}

function save(learner: Learner, step: number, path: string): void {
  const parts = [...learner.state, Float32Array.of(step)].map(
    (part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength),
  );
  writeWhole(path, Buffer.concat(parts));
}

/** Returns the step at which training goes on. */
function restore(learner: Learner, path: string): number {
  if (!existsSync(path)) return 0;
  const saved = new Float32Array(new Uint8Array(readFileSync(path)).buffer);
  if (saved.length !== learner.state.length * WEIGHTS + 1)
    throw new Error(`${path} belongs to another architecture`);
  for (const [at, part] of learner.state.entries())
    part.set(saved.subarray(at * WEIGHTS, (at + 1) * WEIGHTS));
  return saved[saved.length - 1];
}
