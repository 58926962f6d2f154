import { expect, test } from 'vitest';
import { setOf } from '../../rules/points.ts';
import { changesBetween } from './changes.ts';

test('a slide with a capture is one stone moving and one leaving', () => {
  const before = { white: setOf('a7', 'd6'), black: setOf('g1', 'd1') };
  expect(changesBetween(before, { white: setOf('a7', 'd7'), black: setOf('d1') })).toEqual({
    arrivals: [{ side: 'white', from: 'd6', to: 'd7' }],
    departures: [{ side: 'black', point: 'g1' }],
  });
});

test('a jump through the game invents no moves', () => {
  const { arrivals, departures } = changesBetween(
    { white: setOf('a7'), black: 0 },
    { white: setOf('d7', 'g7'), black: 0 },
  );
  expect(arrivals.map(({ from }) => from)).toEqual([null, null]);
  expect(departures).toHaveLength(1);
});
