import { expect, test } from 'vitest';
import { daysInARow } from './today.ts';

test.each([
  [[], 0],
  [['2027-01-01'], 1],
  [['2026-12-30', '2026-12-31', '2027-01-01'], 3],
  [['2026-12-28', '2026-12-30', '2026-12-31'], 2],
  [['2026-12-29', '2026-12-30'], 0],
])('on New Year’s Day %j are %i days in a row', (days, count) => {
  expect(daysInARow(days, '2027-01-01')).toBe(count);
});
