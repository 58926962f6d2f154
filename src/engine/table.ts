import type { TurnCode } from '../rules/generator.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import type { Score } from './score.ts';
import type { Tally } from './tally.ts';

/** Bit flags: an exact score is both bounds, and an entry with neither only remembers a turn. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

const LARGEST_BITS = 20;

// The words of an entry.
const OWN_AND_HANDS = 0;
const ENEMY_AND_ERA = 1;
const DEPTH_BOUND_TURN = 2;
const SCORE = 3;
const WORDS = 4;

const ERAS = 127;

/** A set in 24 bits. The small board's six highest bits move to the lowest, which it does not use. */
function packed(set: PointSet): number {
  return (set | (set >> 24)) & 0xffffff;
}

/** What a search knows of the positions that it has seen. An entry holds its whole position, so none is mistaken. */
export class TranspositionTable {
  private words = new Int32Array(0);
  private shift = 32;
  private era = 0;

  /** Forgets everything, so that no search depends on the one before it. A small table stays in the cache. */
  reset(expectedNodes: number): void {
    const bits = Math.min(Math.max(Math.ceil(Math.log2(expectedNodes / 10)), 10), LARGEST_BITS);
    if (this.words.length < WORDS << bits) this.words = new Int32Array(WORDS << bits);
    else if (this.era === ERAS) this.words.fill(0);
    this.era = (this.era % ERAS) + 1;
    this.shift = 32 - bits;
  }

  /** Where the position is kept, or else where it should go. */
  slotOf(own: PointSet, enemy: PointSet, tally: Tally): number {
    const mixed = Math.imul(own | (tally << 24), 0x9e3779b1);
    const first = (Math.imul((mixed >>> 15) ^ mixed ^ enemy, 0x85ebca6b) >>> this.shift) * WORDS;
    const second = first ^ WORDS;
    if (this.holds(first, own, enemy, tally)) return first;
    if (this.holds(second, own, enemy, tally)) return second;
    return this.worth(first) <= this.worth(second) ? first : second;
  }

  holds(slot: number, own: PointSet, enemy: PointSet, tally: Tally): boolean {
    return (
      this.words[slot + OWN_AND_HANDS] === (packed(own) | (tally << 24)) &&
      this.words[slot + ENEMY_AND_ERA] === (packed(enemy) | (this.era << 24))
    );
  }

  store(
    slot: number,
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    turn: TurnCode,
    score: Score,
    depth: number,
    bound: number,
  ): void {
    this.words[slot + OWN_AND_HANDS] = packed(own) | (tally << 24);
    this.words[slot + ENEMY_AND_ERA] = packed(enemy) | (this.era << 24);
    this.words[slot + DEPTH_BOUND_TURN] = (depth << 18) | (bound << 16) | turn;
    this.words[slot + SCORE] = score;
  }

  turn(slot: number): TurnCode {
    return this.words[slot + DEPTH_BOUND_TURN] & 0xffff;
  }

  bound(slot: number): number {
    return (this.words[slot + DEPTH_BOUND_TURN] >> 16) & 3;
  }

  depth(slot: number): number {
    return this.words[slot + DEPTH_BOUND_TURN] >> 18;
  }

  score(slot: number): Score {
    return this.words[slot + SCORE];
  }

  private worth(slot: number): number {
    return this.words[slot + ENEMY_AND_ERA] >> 24 === this.era ? this.depth(slot) : -1;
  }
}
