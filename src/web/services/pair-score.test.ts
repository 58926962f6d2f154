import { expect, test } from 'vitest';
import { mergedPairResults, pairScoreOf, withoutPair } from './pair-score.ts';

const RESULTS = [
  { id: 'a', names: ['Işıl', 'Can'], result: 'wins' },
  { id: 'b', names: ['CAN', 'isil'], result: 'losses' },
  { id: 'c', names: ['Can', 'Işıl'], result: 'draws' },
  { id: 'd', names: ['Işıl', 'Ece'], result: 'losses' },
  { id: 'e', names: ['', ''], result: 'losses' },
];

test('a pair is known by its names, wherever they sit and however they are typed', () => {
  expect(pairScoreOf(['Işıl', 'Can'], RESULTS)).toEqual({ wins: 2, draws: 1, losses: 0 });
  expect(pairScoreOf(['Can', 'Işıl'], RESULTS)).toEqual({ wins: 0, draws: 1, losses: 2 });
  expect(pairScoreOf(['', ''], RESULTS)).toEqual({ wins: 0, draws: 0, losses: 1 });
});

test('a reset leaves the other pairs their scores', () => {
  expect(withoutPair(['Can', 'Işıl'], RESULTS)).toEqual(RESULTS.slice(3));
});

test('a backup adds each game once, and an ending here stands', () => {
  const here = [{ ...RESULTS[0], result: 'draws' }];
  const merged = mergedPairResults(here, RESULTS.slice(0, 2));
  expect(merged).toEqual([RESULTS[1], ...here]);
  expect(mergedPairResults(merged, RESULTS.slice(0, 2))).toEqual(merged);
  expect(mergedPairResults(undefined, here)).toEqual(here);
});
