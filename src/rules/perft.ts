import { inMills } from './board.ts';
import { fromBit, generateTurns, MOST_TURNS, takeBit, toBit } from './generator.ts';
import { count } from './points.ts';
import { FEWEST_STONES, VARIANTS } from './variants.ts';
import { opponentOf, type PointSet, type Position, type Rules } from './vocabulary.ts';

/** The number of turn sequences of that length, draw rules ignored. */
export function perft(rules: Rules, { stones, hand, mover }: Position, depth: number): number {
  const variant = VARIANTS[rules.variant];
  const codes = new Int32Array(MOST_TURNS * depth);

  function sequences(
    own: PointSet,
    enemy: PointSet,
    ownHand: number,
    enemyHand: number,
    left: number,
  ): number {
    if (left === 0) return 1;
    if (Math.min(count(own) + ownHand, count(enemy) + enemyHand) < FEWEST_STONES) return 0;
    if (variant.lineWins && inMills(variant.board, own) | inMills(variant.board, enemy)) return 0;
    const start = MOST_TURNS * (left - 1);
    const end = generateTurns(
      variant,
      rules,
      own,
      enemy,
      ownHand,
      variant.board.all & ~(own | enemy),
      codes,
      start,
    );
    if (left === 1) return end - start;
    let total = 0;
    for (let at = start; at < end; at++) {
      const code = codes[at];
      const from = fromBit(code);
      total += sequences(
        enemy ^ takeBit(code),
        own ^ from ^ toBit(code),
        enemyHand,
        from ? ownHand : ownHand - 1,
        left - 1,
      );
    }
    return total;
  }

  const waiter = opponentOf(mover);
  return sequences(stones[mover], stones[waiter], hand[mover], hand[waiter], depth);
}
