import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { readAmount, readChoice, readOptions, TEXT, UsageError } from '../../src/cli/command.ts';
import { NETWORKS, type Network, STAGES } from '../../src/engine/network/heads.ts';
import { WEIGHT_BITS, WEIGHTS } from '../../src/engine/network/shape.ts';
import { makeWeightText, parseWeightText } from '../../src/engine/network/weight-text.ts';
import { WEIGHT_TEXT } from '../../src/engine/network/weights.ts';
import { kept } from '../checkpoint.ts';
import { runScript } from '../script.ts';
import { drawEndings } from './endings.ts';
import { label } from './labelling.ts';
import { FULL_WIDTH } from './learner.ts';
import { DistanceLoss, ResultLoss } from './loss.ts';
import type { Samples } from './samples.ts';
import { drawPositions } from './sampling.ts';
import { train } from './schedule.ts';

const HELP = `Usage: npm run train -- --tables FOLDER --work FOLDER [--stage ${NETWORKS.join('|')}] [--keep-others] [--seed N]

Draws positions, labels them from the tables of both flying rules, trains the networks and writes
src/engine/network/weights.ts. Each step is kept in the work folder, and the same command resumes. The networks
are independent, so with --stage they can be trained side by side. With --keep-others as well, the one that was
trained is written at once, beside the present weights of the others.`;

const FOR_RESULTS = {
  width: FULL_WIDTH,
  decay: 0.01,
  makeLoss: (measures: boolean) => new ResultLoss(measures),
};
/** As wide as the limit on the download allows. */
const FOR_DISTANCES = { width: { tiles: 4, outputs: 1 }, decay: 0.06, makeLoss: () => new DistanceLoss() };

/** With the millions of positions drawn, and of samples learnt from. */
const PLANS = {
  early: { ...FOR_RESULTS, positions: 50, samples: 200 },
  late: { ...FOR_RESULTS, positions: 60, samples: 400 },
  moving: { ...FOR_RESULTS, positions: 50, samples: 250 },
  ending: { ...FOR_DISTANCES, positions: 20, samples: 250 },
};

const WEIGHTS_MODULE = new URL('../../src/engine/network/weights.ts', import.meta.url);

/** Reads the numbers that a step has left, or makes and keeps them. */
async function keptNumbers(path: string, make: () => Promise<Int32Array> | Int32Array): Promise<Int32Array> {
  const isNew = !existsSync(path);
  const bytes = await kept(path, make);
  if (isNew) console.error(`wrote ${path}`);
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4);
}

function weightsOf(network: Network, tables: string, work: string, seed: number): Promise<Int32Array> {
  const path = (step: string) => join(work, `${network}-${seed}.${step}`);
  const plan = PLANS[network];

  async function drawSamples(length: number): Promise<Samples> {
    if (network === 'ending') return drawEndings(tables, length, seed);
    const halfLabelled = await keptNumbers(path('half-labelled'), async () => {
      const draw = () => drawPositions(STAGES.indexOf(network), length, seed);
      return label(await keptNumbers(path('positions'), draw), tables, true);
    });
    return label(halfLabelled, tables, false);
  }

  return keptNumbers(path('weights'), async () => {
    const samples = await keptNumbers(path('samples'), () => drawSamples(plan.positions * 1e6));
    const length = plan.samples * 1e6;
    const weights = train({ ...plan, name: network, samples, length, seed, checkpoint: path('checkpoint') });
    return Int32Array.from(weights, (weight) => Math.round(weight * (1 << WEIGHT_BITS)));
  });
}

await runScript('train', HELP, async (args) => {
  const { values } = readOptions(args, {
    tables: TEXT,
    work: TEXT,
    stage: TEXT,
    seed: TEXT,
    'keep-others': { type: 'boolean' },
  });
  const { tables, work, stage, 'keep-others': keepsOthers } = values;
  if (!tables || !work) throw new UsageError('--tables and --work are needed');
  if (keepsOthers && !stage) throw new UsageError('--keep-others needs --stage');
  const seed = readAmount('--seed', values.seed, 0) ?? 1;
  const weights = keepsOthers ? parseWeightText(WEIGHT_TEXT) : new Int16Array(NETWORKS.length * WEIGHTS);
  mkdirSync(work, { recursive: true });
  for (const network of stage ? [readChoice('--stage', stage, NETWORKS)] : NETWORKS) {
    weights.set(await weightsOf(network, tables, work, seed), NETWORKS.indexOf(network) * WEIGHTS);
  }
  if (stage && !keepsOthers) return;
  const source = `/** Written by \`npm run train\`. */\nexport const WEIGHT_TEXT: string =\n  '${makeWeightText(weights)}';\n`;
  writeFileSync(WEIGHTS_MODULE, source);
  console.log(`wrote the weights: ${gzipSync(source).length} bytes gzipped`);
});
