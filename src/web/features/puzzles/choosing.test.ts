import { expect, test } from 'vitest';
import { seededRandom } from '../../../rules/random.ts';
import { puzzleRatingOf } from '../../services/puzzles/puzzling.ts';
import { NOTHING_SAVED } from '../../services/storage/saved.ts';
import { nextIn, nextInStreak } from './choosing.ts';

const CATALOGUE = Array.from({ length: 1000 }, (_, at) => ({
  id: `p${at}`,
  rating: 400 + 2 * at,
  grade: 'club',
  theme: at % 2 ? 'fork' : 'mill',
}));

test('a theme is walked in order, past what is solved', () => {
  const saved = { ...NOTHING_SAVED, progress: { puzzles: ['p3'] } };
  expect(nextIn(CATALOGUE, 'fork', saved, Math.random, 'p1').id).toBe('p5');
});

test.each([600, 1300, 2000])('the puzzles find a player of strength %i, and none comes twice', (strength) => {
  const random = seededRandom(strength);
  const results = [];
  while (results.length < 60) {
    const saved = { ...NOTHING_SAVED, puzzling: { results, bestStreak: 0 } };
    const { id, rating } = nextIn(CATALOGUE, 'rated', saved, random);
    // At worst the 59 nearest are used up, and the next 20 reach 80 points away.
    expect(Math.abs(rating - puzzleRatingOf(results).rating)).toBeLessThan(82);
    results.push([id, rating, random() < 1 / (1 + 10 ** ((rating - strength) / 400)) ? 1 : 0, 0]);
  }
  expect(new Set(results.map(([id]) => id)).size).toBe(60);
  expect(Math.abs(puzzleRatingOf(results).rating - strength)).toBeLessThan(200);
});

test('a streak begins easy, gets harder with every puzzle, and does not run out', () => {
  const random = seededRandom(1);
  const run = [nextInStreak(CATALOGUE, random)];
  while (run.length < 300) run.push(nextInStreak(CATALOGUE, random, run.at(-1)));
  expect(run[0].rating).toBeLessThan(560);
  for (let at = 1; at < 50; at++) expect(run[at].rating).toBeGreaterThan(run[at - 1].rating);
  expect(run.at(-1).rating).toBeGreaterThan(2350);
});
