import { makeTally, type Tally } from '../../src/engine/tally.ts';
import { count } from '../../src/rules/points.ts';
import type { Random } from '../../src/rules/random.ts';
import type { PointSet } from '../../src/rules/vocabulary.ts';
import type { Cell } from '../../src/solver/cell.ts';

/** Three words a position: the mover's stones and the placements left, the enemy's stones, its two cells and its weight. */
export type Samples = Int32Array;

export const SAMPLE_WORDS = 3;

export function countOf(samples: Samples): number {
  return samples.length / SAMPLE_WORDS;
}

export function writePosition(
  samples: Samples,
  index: number,
  own: PointSet,
  enemy: PointSet,
  left: number,
): void {
  samples[SAMPLE_WORDS * index] = own | (left << 24);
  samples[SAMPLE_WORDS * index + 1] = enemy;
}

export function ownAt(samples: Samples, index: number): PointSet {
  return samples[SAMPLE_WORDS * index] & 0xffffff;
}

export function enemyAt(samples: Samples, index: number): PointSet {
  return samples[SAMPLE_WORDS * index + 1];
}

export function leftAt(samples: Samples, index: number): number {
  return samples[SAMPLE_WORDS * index] >> 24;
}

export function tallyAt(samples: Samples, index: number): Tally {
  const waiting = leftAt(samples, index) >> 1;
  const hand = leftAt(samples, index) - waiting;
  return makeTally(
    hand,
    waiting,
    count(ownAt(samples, index)) + hand,
    count(enemyAt(samples, index)) + waiting,
  );
}

/** While placing, only its verdict means anything. */
export function cellOf(samples: Samples, index: number, flying: boolean): Cell {
  return (samples[SAMPLE_WORDS * index + 2] >> (flying ? 0 : 8)) & 255;
}

export function writeCell(samples: Samples, index: number, flying: boolean, cell: Cell): void {
  samples[SAMPLE_WORDS * index + 2] |= cell << (flying ? 0 : 8);
}

/** For how many positions the sample stands. */
export function weightAt(samples: Samples, index: number): number {
  return 1 + (samples[SAMPLE_WORDS * index + 2] >> 16);
}

export function writeWeight(samples: Samples, index: number, weight: number): void {
  samples[SAMPLE_WORDS * index + 2] |= (weight - 1) << 16;
}

export function shuffle(samples: Samples, random: Random): void {
  for (let last = countOf(samples) - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    for (let word = 0; word < SAMPLE_WORDS; word++) {
      const held = samples[SAMPLE_WORDS * last + word];
      samples[SAMPLE_WORDS * last + word] = samples[SAMPLE_WORDS * other + word];
      samples[SAMPLE_WORDS * other + word] = held;
    }
  }
}
