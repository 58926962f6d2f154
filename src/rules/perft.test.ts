import { expect, test } from 'vitest';
import { parsePosition } from '../notation/position.ts';
import { readTable } from '../testing/tables.ts';
import { perft } from './perft.ts';
import { makeRules } from './variants.ts';

test.each(readTable('perft.tsv'))('perft: $variant, flying $flying, $position', (row) => {
  const rules = makeRules({ variant: row.variant, flying: row.flying === 'on' });
  const expected = row.counts.split(' ').map(Number);
  expect(expected.map((_, index) => perft(rules, parsePosition(row.position), index + 1))).toEqual(expected);
});
