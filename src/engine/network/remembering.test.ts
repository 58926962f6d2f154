import { expect, test } from 'vitest';
import { seededRandom } from '../../rules/random.ts';
import { makeTally } from '../tally.ts';
import { Remembering } from './remembering.ts';

const scoreOf = (own, enemy, tally) => ((own * 31 + enemy * 17 + tally) % 40_001) - 20_000;

test('a position gets its own score, however many others share its slot', () => {
  const random = seededRandom(4);
  const remembering = new Remembering({ evaluate: scoreOf });
  let wrong = 0;
  for (let round = 0; round < 1_000_000; round++) {
    // Few own stones, so that many positions differ in the enemy's alone.
    const own = 1 + Math.floor(4 * random());
    const enemy = Math.floor(random() * 2 ** 24);
    const tally = makeTally(round % 10, round % 7, 9, 9);
    if (remembering.evaluate(own, enemy, tally) !== scoreOf(own, enemy, tally)) wrong++;
  }
  expect(wrong).toBe(0);
});

test('a position that comes again is not evaluated again', () => {
  let calls = 0;
  const remembering = new Remembering({ evaluate: () => -++calls });
  const scores = [0x700, 0x700, 0xe00, 0x700].map((enemy) =>
    remembering.evaluate(7, enemy, makeTally(0, 0, 3, 3)),
  );
  expect(scores).toEqual([-1, -1, -2, -1]);
});
