import fc from 'fast-check';
import { expect, test } from 'vitest';
import { biasedScore, scoreToBeat } from './merit.ts';
import { WIN } from './score.ts';

const score = fc.integer({ min: -3000, max: 3000 });
const bias = fc.integer({ min: -300, max: 300 });
const calm = fc.constantFrom(undefined, 100);

test('the score to beat is the last one that does not pass the best turn', () => {
  const isLast = (best, bias, calm) => {
    const score = scoreToBeat(best, bias, calm);
    expect(biasedScore({ score, bias }, calm)).toBeLessThanOrEqual(biasedScore(best, calm));
    expect(biasedScore({ score: score + 1, bias }, calm)).toBeGreaterThan(biasedScore(best, calm));
  };
  fc.assert(fc.property(fc.record({ score, bias }), bias, calm, isLast), { seed: 9 });
});

test('a trap outweighs a better draw, but neither a risk, a likely win nor a proof', () => {
  const [trap, plain] = [250, 0].map((bias) => (score) => biasedScore({ score, bias }, 100));
  expect(trap(0)).toBeGreaterThan(plain(100));
  expect(trap(-40)).toBeLessThan(plain(0));
  expect(trap(100)).toBeLessThan(plain(140));
  expect(trap(WIN - 9)).toBeLessThan(plain(WIN - 7));
});
