import type { PointSet } from '../../rules/vocabulary.ts';
import type { Evaluator } from '../evaluator.ts';
import type { Score } from '../score.ts';
import type { Tally } from '../tally.ts';

const SLOT_BITS = 18;

/**
 * Keeps the scores of a costly evaluation, since most positions of a search come up more than once. It changes
 * no score, so it can outlive the search.
 */
export class Remembering implements Evaluator {
  readonly doubt?: Score;
  readonly haste?: Score;
  private readonly evaluator: Evaluator;
  /** Two words a slot: own stones and both hands; the score and all enemy stones but the byte that the slot implies. */
  private readonly words = new Int32Array(2 << SLOT_BITS);

  constructor(evaluator: Evaluator) {
    this.evaluator = evaluator;
    this.doubt = evaluator.doubt;
    this.haste = evaluator.haste;
  }

  evaluate(own: PointSet, enemy: PointSet, tally: Tally): Score {
    const { words } = this;
    const ownAndHands = own | (tally << 24);
    const mixed = Math.imul(ownAndHands, 0x9e3779b1);
    const hash = Math.imul((mixed >>> 15) ^ mixed ^ (enemy >> 8), 0x85ebca6b) >>> (32 - SLOT_BITS);
    const slot = (hash ^ (enemy & 255)) << 1;
    if (words[slot] === ownAndHands && (words[slot + 1] & 0xffff) === enemy >> 8)
      return words[slot + 1] >> 16;
    const score = this.evaluator.evaluate(own, enemy, tally);
    words[slot] = ownAndHands;
    words[slot + 1] = (score << 16) | (enemy >> 8);
    return score;
  }
}
