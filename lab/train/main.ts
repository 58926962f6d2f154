import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readAmount, readChoice, readOptions, TEXT, UsageError } from '../../src/cli/command.ts';
import { STAGES, type Stage } from '../../src/engine/network/heads.ts';
import { WEIGHT_BITS } from '../../src/engine/network/shape.ts';
import { makeWeightText } from '../../src/engine/network/weight-text.ts';
import { kept } from '../checkpoint.ts';
import { runScript } from '../script.ts';
import { label } from './labelling.ts';
import { drawPositions } from './sampling.ts';
import { train } from './schedule.ts';

const HELP = `Usage: npm run train -- --tables FOLDER --work FOLDER [--stage ${STAGES.join('|')}] [--seed N]

Draws positions, labels them from the tables of both flying rules, trains a network for each stage and writes
src/engine/network/weights.ts. Each step is kept in the work folder, and the same command resumes. The stages
are independent, so with --stage they can run side by side.`;

/** In millions: the positions drawn, and the samples learnt from. */
const PLANS: Record<Stage, { positions: number; samples: number }> = {
  early: { positions: 50, samples: 200 },
  late: { positions: 60, samples: 400 },
  moving: { positions: 50, samples: 250 },
};

const WEIGHTS_MODULE = new URL('../../src/engine/network/weights.ts', import.meta.url);

/** Reads the numbers that a step has left, or makes and keeps them. */
async function keptNumbers(path: string, make: () => Promise<Int32Array> | Int32Array): Promise<Int32Array> {
  const isNew = !existsSync(path);
  const bytes = await kept(path, make);
  if (isNew) console.error(`wrote ${path}`);
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

function weightsOf(stage: Stage, tables: string, work: string, seed: number): Promise<Int32Array> {
  const path = (step: string) => join(work, `${stage}-${seed}.${step}`);
  const plan = PLANS[stage];
  const positions = () =>
    keptNumbers(path('positions'), () => drawPositions(STAGES.indexOf(stage), plan.positions * 1e6, seed));
  const halfLabelled = () =>
    keptNumbers(path('half-labelled'), async () => label(await positions(), tables, true));
  const samples = () => keptNumbers(path('samples'), async () => label(await halfLabelled(), tables, false));
  return keptNumbers(path('weights'), async () => {
    const course = { name: stage, length: plan.samples * 1e6, seed, checkpoint: path('checkpoint') };
    const weights = train({ ...course, samples: await samples() });
    return Int32Array.from(weights, (weight) => Math.round(weight * (1 << WEIGHT_BITS)));
  });
}

await runScript('train', HELP, async (args) => {
  const { values } = readOptions(args, { tables: TEXT, work: TEXT, stage: TEXT, seed: TEXT });
  const { tables, work } = values;
  if (!tables || !work) throw new UsageError('--tables and --work are needed');
  const seed = readAmount('--seed', values.seed, 0) ?? 1;
  mkdirSync(work, { recursive: true });
  if (values.stage) {
    await weightsOf(readChoice('--stage', values.stage, STAGES), tables, work, seed);
    return;
  }
  const networks: Int32Array[] = [];
  for (const stage of STAGES) networks.push(await weightsOf(stage, tables, work, seed));
  const text = makeWeightText(Int16Array.from(networks.flatMap((weights) => [...weights])));
  const source = `/** Written by \`npm run train\`. */\nexport const WEIGHT_TEXT: string =\n  '${text}';\n`;
  writeFileSync(WEIGHTS_MODULE, source);
  console.log(`wrote the weights: ${gzipSync(source).length} bytes gzipped`);
});
