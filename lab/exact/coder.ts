import {
  CONTEXTS,
  type CodedPart,
  contextOf,
  keyOf,
  LOSES,
  markOf,
  matchesFilter,
  NO_EXCEPTIONS,
  type Question,
  WINS,
} from '../../src/engine/exact/coded-part.ts';
import { kindOf } from '../../src/engine/exact/kind.ts';
import type { Odds } from '../../src/engine/exact/odds.ts';
import type { Part } from '../../src/engine/exact/parts.ts';
import type { LookUp } from '../../src/engine/exact/shipped.ts';
import type { Tally } from '../../src/engine/tally.ts';
import type { PointSet } from '../../src/rules/vocabulary.ts';
import { rowsOf } from '../../src/solver/rows.ts';
import { choose } from '../../src/solver/subsets.ts';
import { forEachPosition } from './positions.ts';
import { RibbonMaker } from './ribbon-maker.ts';

/** The usual answer, and the number of filter bits that makes filter and answers smallest together. */
function planFor(noes: number, yeses: number): number {
  const [rare, usual] = [Math.min(noes, yeses), Math.max(noes, yeses)];
  // One more bit costs one for each exception, and spares half of the answers that are stored by chance.
  let bits = rare === 0 ? NO_EXCEPTIONS : 0;
  while (rare > 0 && usual >> (bits + 1) > rare) bits++;
  return 2 * bits + Number(yeses > noes);
}

export function codePart(
  part: Part,
  verdictOf: LookUp,
  oddsOf: (own: PointSet, enemy: PointSet, tally: Tally) => Odds,
): CodedPart {
  const most = part.counts.reduce(
    (sum, [own, enemy]) => sum + rowsOf(own).anchors.length * choose(24 - own, enemy),
    0,
  );
  const [kinds, odds, verdicts] = [new Uint8Array(most), new Uint16Array(most), new Int8Array(most)];
  forEachPosition(part, (own, enemy, tally, index) => {
    kinds[index] = kindOf(own, enemy, tally);
    odds[index] = oddsOf(own, enemy, tally);
    verdicts[index] = verdictOf(own, enemy, tally);
  });

  function forEachAnswer(
    visit: (context: number, answer: number, question: Question, own: PointSet, enemy: PointSet) => void,
  ): void {
    forEachPosition(part, (own, enemy, _tally, index) => {
      const verdict = verdicts[index];
      visit(contextOf(WINS, kinds[index], odds[index]), verdict > 0 ? 1 : 0, WINS, own, enemy);
      if (verdict <= 0)
        visit(contextOf(LOSES, kinds[index], odds[index]), verdict < 0 ? 1 : 0, LOSES, own, enemy);
    });
  }

  const counts = new Int32Array(2 * CONTEXTS);
  forEachAnswer((context, answer) => counts[2 * context + answer]++);
  const plans = new Uint8Array(CONTEXTS);
  for (let context = 0; context < CONTEXTS; context++) {
    const [noes, yeses] = counts.subarray(2 * context);
    // Where no position asks, any plan will do, and a repeated one takes no room.
    plans[context] = noes + yeses > 0 ? planFor(noes, yeses) : (plans[context - 1] ?? 0);
  }

  const marks = new RibbonMaker();
  forEachAnswer((context, answer, question, own, enemy) => {
    if (answer === (plans[context] & 1)) return;
    for (let bit = 0; bit < plans[context] >> 1; bit++) {
      const key = keyOf(own, question, bit);
      marks.add(key, enemy, markOf(key, enemy));
    }
  });
  const filter = marks.make();

  const answers = new RibbonMaker();
  forEachAnswer((context, answer, question, own, enemy) => {
    if (matchesFilter(filter, plans[context] >> 1, question, own, enemy)) {
      answers.add(keyOf(own, question), enemy, answer);
    }
  });
  return { plans, filter, answers: answers.make() };
}
