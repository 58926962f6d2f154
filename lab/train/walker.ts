import { enemyLeft, makeTally, ownHand, ownLeft, type Tally, tallyAfter } from '../../src/engine/tally.ts';
import {
  fromBit,
  generateTurns,
  MOST_TURNS,
  type TurnCode,
  takeBit,
  toBit,
} from '../../src/rules/generator.ts';
import { ALL_POINTS, count } from '../../src/rules/points.ts';
import type { Random } from '../../src/rules/random.ts';
import { FEWEST_STONES, makeRules, VARIANTS } from '../../src/rules/variants.ts';
import type { PointSet, Rules } from '../../src/rules/vocabulary.ts';
import { PlainEvaluator } from '../plain-evaluator.ts';

const DEEPEST = 4;
const LOST = -10_000;

const codes = new Int32Array((DEEPEST + 1) * MOST_TURNS);

/** A position as the search sees it. */
export interface Spot {
  readonly own: PointSet;
  readonly enemy: PointSet;
  readonly tally: Tally;
}

/** A position that is played forward in place by a shallow, noisy player: millions of turns a second. */
export class Walker {
  own: PointSet = 0;
  enemy: PointSet = 0;
  tally: Tally = 0;
  /** Turns since the last capture or placement. */
  quiet = 0;
  private readonly rules: Rules;
  private readonly evaluator: PlainEvaluator;
  private readonly random: Random;

  constructor(flying: boolean, random: Random) {
    this.rules = makeRules({ flying });
    this.evaluator = new PlainEvaluator(random);
    this.random = random;
  }

  goTo({ own, enemy, tally }: Spot): void {
    this.own = own;
    this.enemy = enemy;
    this.tally = tally;
    this.quiet = 0;
  }

  /** Plays the turn that looks best `depth` turns ahead, give or take `noise`; at depth 0, any. False once the game is over. */
  step(depth: number, noise: number): boolean {
    const { own, enemy, tally } = this;
    const start = depth * MOST_TURNS;
    const end = this.generate(own, enemy, tally, start);
    if (end === start) return false;
    let chosen = codes[start + Math.floor(this.random() * (end - start))];
    for (let at = start, best = 2 * LOST; depth > 0 && at < end; at++) {
      const bias = (this.random() * noise) | 0;
      const score = bias + this.scoreTurn(codes[at], own, enemy, tally, depth - 1, best - bias, -2 * LOST);
      if (score > best) {
        best = score;
        chosen = codes[at];
      }
    }
    this.own = enemy ^ takeBit(chosen);
    this.enemy = own ^ fromBit(chosen) ^ toBit(chosen);
    this.tally = tallyAfter(tally, fromBit(chosen) === 0, takeBit(chosen) !== 0);
    this.quiet = fromBit(chosen) === 0 || takeBit(chosen) !== 0 ? 0 : this.quiet + 1;
    return ownLeft(this.tally) >= FEWEST_STONES;
  }

  /** After placing, takes a random stone off, more often from the side ahead. False where that would end the game. */
  thinOut(): boolean {
    const lead = ownLeft(this.tally) - enemyLeft(this.tally);
    const side = this.random() < 0.5 + 0.12 * lead ? 'own' : 'enemy';
    if (count(this[side]) <= FEWEST_STONES) return false;
    let rest = this[side];
    for (let skipped = Math.floor(this.random() * count(rest)); skipped > 0; skipped--) rest &= rest - 1;
    this[side] ^= rest & -rest;
    this.tally = makeTally(0, 0, count(this.own), count(this.enemy));
    this.quiet = 0;
    return true;
  }

  private generate(own: PointSet, enemy: PointSet, tally: Tally, start: number): number {
    return generateTurns(
      VARIANTS.nine,
      this.rules,
      own,
      enemy,
      ownHand(tally),
      ALL_POINTS & ~(own | enemy),
      codes,
      start,
    );
  }

  private scoreTurn(
    turn: TurnCode,
    mover: PointSet,
    waiter: PointSet,
    before: Tally,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    const own = waiter ^ takeBit(turn);
    const enemy = mover ^ fromBit(turn) ^ toBit(turn);
    const tally = tallyAfter(before, fromBit(turn) === 0, takeBit(turn) !== 0);
    if (ownLeft(tally) < FEWEST_STONES) return -LOST;
    if (depth === 0) return 0 - this.evaluator.evaluate(own, enemy, tally);
    let reply = Math.max(LOST, 0 - beta);
    for (
      let at = depth * MOST_TURNS, end = this.generate(own, enemy, tally, at);
      at < end && reply < -alpha;
      at++
    ) {
      reply = Math.max(reply, this.scoreTurn(codes[at], own, enemy, tally, depth - 1, reply, 0 - alpha));
    }
    return 0 - reply;
  }
}
