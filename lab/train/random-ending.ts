import { makeTally } from '../../src/engine/tally.ts';
import { count } from '../../src/rules/points.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import type { PointSet } from '../../src/rules/vocabulary.ts';
import type { Spot } from './walker.ts';

/** Each side's stones as a digit. The endings that are hardest to judge are listed more than once. */
const ENDINGS = [34, 35, 36, 37, 37, 38, 45, 46, 46, 46, 47, 47, 55, 56, 56, 56].flatMap((digits) => [
  [Math.floor(digits / 10), digits % 10],
  [digits % 10, Math.floor(digits / 10)],
]);

/** An ending of 7 to 11 stones, which stand anywhere with equal chance. Games seldom reach such positions. */
export function randomEnding(random: Random): Spot {
  const [mine, theirs] = pick(random, ENDINGS);
  const scatter = (stones: number, taken: PointSet) => {
    let set = 0;
    while (count(set) < stones) set |= (1 << Math.floor(24 * random())) & ~taken;
    return set;
  };
  const own = scatter(mine, 0);
  return { own, enemy: scatter(theirs, own), tally: makeTally(0, 0, mine, theirs) };
}
