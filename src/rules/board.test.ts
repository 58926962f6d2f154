import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countSlides, millPoints, millsAt, neighbours, slidingMillPoints } from './board.ts';
import { ALL_POINTS, count, has, pointsOf, setOf } from './points.ts';
import { VARIANTS } from './variants.ts';
import { POINTS } from './vocabulary.ts';

describe.each([
  ['nine', 16],
  ['twelve', 20],
])('the bit arithmetic of the %s board', (name, lineCount) => {
  const { board } = VARIANTS[name];
  const steps = board.lines
    .flatMap(([a, b, c]) => [a + b, b + a, b + c, c + b])
    .map((step) => step.match(/../g));

  test(`agrees with its ${lineCount} lines`, () => {
    expect(board.lines).toHaveLength(lineCount);
    const agrees = (stones, others) => {
      const empty = others & ~stones;
      const starts = steps.filter(([from]) => has(stones, from));
      const slides = starts.filter(([, to]) => has(empty, to));
      const closes = (set, point) => millsAt(board, set | setOf(point), point).length > 0;
      const closing = slides.filter(([from, to]) => closes(stones ^ setOf(from), to));
      expect(count(stones)).toBe(pointsOf(stones).length);
      expect(neighbours(board, stones)).toBe(setOf(...starts.map(([, to]) => to)));
      expect(countSlides(board, stones, empty)).toBe(slides.length);
      expect(pointsOf(millPoints(board, stones))).toEqual(POINTS.filter((point) => closes(stones, point)));
      expect(slidingMillPoints(board, stones, empty)).toBe(setOf(...closing.map(([, to]) => to)));
    };
    fc.assert(fc.property(fc.nat(ALL_POINTS), fc.nat(ALL_POINTS), agrees), { seed: 9, numRuns: 1000 });
  });
});
