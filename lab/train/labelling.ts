import { DokuzTasError } from '../../src/rules/error.ts';
import { cellAt, DRAWN } from '../../src/solver/cell.ts';
import { Oracle } from '../../src/solver/oracle.ts';
import { countOf, enemyAt, leftAt, ownAt, type Samples, writeCell } from './samples.ts';

/** By the verdict plus one. */
const PLACING_CELLS = [cellAt(0), DRAWN, cellAt(1)];

/** Writes the exact values under one flying rule into the samples. */
export function label(samples: Samples, dir: string, flying: boolean): Samples {
  const oracle = new Oracle({ dir, flying, stones: 9 }, { inMemory: true });
  for (let index = 0; index < countOf(samples); index++) {
    const [own, enemy, left] = [ownAt(samples, index), enemyAt(samples, index), leftAt(samples, index)];
    const verdict = left > 0 ? oracle.placingVerdict(own, enemy, left) : 0;
    if (verdict === null)
      throw new DokuzTasError('missing-table', `${dir} has no placing tables; dokuz-tas solve builds them`);
    writeCell(samples, index, flying, left > 0 ? PLACING_CELLS[verdict + 1] : oracle.cellOf(own, enemy));
  }
  oracle.close();
  return samples;
}
