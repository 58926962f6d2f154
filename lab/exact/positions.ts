import { type Part, tallyIn } from '../../src/engine/exact/parts.ts';
import type { LookUp } from '../../src/engine/exact/shipped.ts';
import { placementsLeft, type Tally } from '../../src/engine/tally.ts';
import { canonicalSymmetry } from '../../src/rules/canonical.ts';
import { DokuzTasError } from '../../src/rules/error.ts';
import { ALL_POINTS } from '../../src/rules/points.ts';
import { SYMMETRY_COUNT } from '../../src/rules/symmetry.ts';
import type { PointSet } from '../../src/rules/vocabulary.ts';
import { verdictOf } from '../../src/solver/cell.ts';
import type { Oracle } from '../../src/solver/oracle.ts';
import { imagesOf, rowsOf } from '../../src/solver/rows.ts';
import { subsets, unpackAll } from '../../src/solver/subsets.ts';

/** Visits the canonical image of every position of a part, always in the same order. */
export function forEachPosition(
  part: Part,
  visit: (own: PointSet, enemy: PointSet, tally: Tally, index: number) => void,
): void {
  let index = 0;
  for (const [ownStones, enemyStones] of part.counts) {
    const columns = subsets(24 - ownStones, enemyStones);
    const enemies = new Int32Array(columns.length);
    for (const own of rowsOf(ownStones).anchors) {
      unpackAll(ALL_POINTS ^ own, columns, columns.length, enemies);
      const tally = tallyIn(part, own, enemies[0]);
      const isSymmetric = imagesOf(own) < SYMMETRY_COUNT;
      for (let at = 0; at < enemies.length; at++) {
        if (!isSymmetric || canonicalSymmetry(own, enemies[at]) === 0)
          visit(own, enemies[at], tally, index++);
      }
    }
  }
}

/** The solver's verdicts. */
export function lookUpIn(oracle: Oracle): LookUp {
  return (own, enemy, tally) => {
    const left = placementsLeft(tally);
    const verdict = left > 0 ? oracle.placingVerdict(own, enemy, left) : verdictOf(oracle.cellOf(own, enemy));
    if (verdict !== null) return verdict;
    throw new DokuzTasError('missing-table', 'the placing tables are missing; dokuz-tas solve builds them');
  };
}
