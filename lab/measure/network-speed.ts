import type { Evaluator } from '../../src/engine/evaluator.ts';
import { HandWritten } from '../../src/engine/hand-written.ts';
import { CAPTURE_DEPTH } from '../../src/engine/network/judge.ts';
import { type Kernel, simdKernel } from '../../src/engine/network/kernel.ts';
import { Learnt } from '../../src/engine/network/learnt.ts';
import { Reading } from '../../src/engine/network/reading.ts';
import { Remembering } from '../../src/engine/network/remembering.ts';
import { scalarKernel } from '../../src/engine/network/scalar.ts';
import { parseWeightText } from '../../src/engine/network/weight-text.ts';
import { WEIGHT_TEXT } from '../../src/engine/network/weights.ts';
import { search } from '../../src/engine/search.ts';
import { parsePosition } from '../../src/notation/position.ts';
import { Game } from '../../src/rules/game.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';

const POSITIONS = [
  '.B....../.W.B.W../........ w 7 7',
  '.B.W.B.W/.W.B.W.B/........ w 5 5',
  'WB.W.B.W/BW.B.WBB/.W...W.. b 2 3',
  'W..B.W.B/.WB..BW./B..W..W. b 0 0',
  'W..B..../.WB...W./B..B...B w 0 0',
];

const ROUNDS = 3;

/** Millions of positions a second in a search, in the best of a few rounds. No search inherits another's scores. */
function speedOf(makeEvaluator: () => Evaluator, captureDepth: number, nodes: number): number {
  const speeds = Array.from({ length: ROUNDS }, () => {
    const searches = POSITIONS.map((text) =>
      search(Game.begin({}, parsePosition(text)), { evaluator: makeEvaluator(), captureDepth, nodes }),
    );
    const total = (what: 'nodes' | 'ms') => searches.reduce((sum, found) => sum + found[what], 0);
    return total('nodes') / total('ms') / 1000;
  });
  return Math.max(...speeds);
}

/** Runs in Node.js and in a browser alike. */
export async function measureSpeeds(): Promise<string> {
  const weights = parseWeightText(WEIGHT_TEXT);
  const kernels = { simd: await simdKernel(weights), scalar: scalarKernel(weights) };
  const learnt = (kernel: Kernel) => new Learnt(new Reading(kernel, true, null));
  const simd = speedOf(() => new Remembering(learnt(kernels.simd)), CAPTURE_DEPTH, 300_000);
  const forgetful = speedOf(() => learnt(kernels.simd), CAPTURE_DEPTH, 300_000);
  const handWritten = speedOf(() => new HandWritten(STANDARD_RULES), 3, 300_000);
  const scalar = speedOf(() => new Remembering(learnt(kernels.scalar)), CAPTURE_DEPTH, 10_000);
  const beside = (speed: number) => `${speed.toFixed(2)} (${(speed / simd).toFixed(2)} times as fast)`;
  return `kernel ${simd.toFixed(2)}, without kept scores ${beside(forgetful)}, scalar twin ${beside(scalar)}, hand-written ${beside(handWritten)}`;
}
