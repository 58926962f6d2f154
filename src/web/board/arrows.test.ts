import { expect, test } from 'vitest';
import { POINTS } from '../../rules/vocabulary.ts';
import { pointTowards } from './arrows.ts';

test.each([
  ['a7', 'ArrowRight', 'd7'],
  ['a7', 'ArrowDown', 'a4'],
  ['d7', 'ArrowDown', 'd6'],
  ['d5', 'ArrowDown', 'd3'],
  ['c4', 'ArrowRight', 'e4'],
  ['b6', 'ArrowUp', 'a7'],
  ['e3', 'ArrowUp', 'e4'],
  ['a4', 'ArrowLeft', 'a4'],
  ['a4', 'Enter', null],
])('from %s, %s leads to %s', (from, key, to) => {
  expect(pointTowards(from, key)).toBe(to);
});

test('every point can be reached from every other', () => {
  for (const start of POINTS) {
    const reached = new Set([start]);
    for (const point of reached) {
      for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(pointTowards(point, `Arrow${way}`));
    }
    expect(reached.size).toBe(24);
  }
});
