import { expect, test } from 'vitest';
import { LARGE, LAYOUTS } from '../../rules/layout.ts';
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
  expect(pointTowards(LARGE, from, key)).toBe(to);
});

test.each(LAYOUTS)('on $size files, every point can be reached from every other', (layout) => {
  for (const start of layout.points) {
    const reached = new Set([start]);
    for (const point of reached) {
      for (const way of ['Left', 'Right', 'Up', 'Down'])
        reached.add(pointTowards(layout, point, `Arrow${way}`));
    }
    expect(reached.size).toBe(layout.points.length);
  }
});
