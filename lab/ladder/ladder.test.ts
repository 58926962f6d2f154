import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { gameOf } from '../../src/testing/games.ts';
import { share, tallyOf } from '../match/score.ts';
import { NO_ERRORS, withErrorsOf } from './errors.ts';
import { fitRatings } from './fit.ts';
import { playPairing } from './games.ts';

test('the fit finds the ratings from which the results were computed', () => {
  const ratings = [0, 150, 400, 480];
  const encounters = [
    [1, 0],
    [2, 1],
    [3, 2],
    [2, 0],
  ].map(([first, second]) => {
    const points = 1000 / (1 + 10 ** ((ratings[second] - ratings[first]) / 400));
    return { first, second, games: 1000, points };
  });
  expect(fitRatings(4, encounters).map(Math.round)).toEqual(ratings);
});

test('a clean sweep fits a wide gap, but no endless one', () => {
  const [, gap] = fitRatings(2, [{ first: 1, second: 0, games: 20, points: 20 }]);
  expect(gap).toBeGreaterThan(500);
  expect(gap).toBeLessThan(1500);
});

test('threats left open, mills passed over and mistakes are counted for the side that made them', () => {
  const game = gameOf('a7 b4 d7 f4 c5 g7');
  // In this made-up solution White has won with a mill, or with one to close on its turn.
  const verdictOf = ({ stones, mover }) => {
    if (mover === 'black') return (stones.white & 7) === 7 ? -1 : 0;
    return (stones.white & 3) === 3 && !(stones.black & 4) ? 1 : 0;
  };
  const errorsOf = (side) => withErrorsOf(NO_ERRORS, game, side, verdictOf);
  const each = { ...NO_ERRORS, games: 1, turns: 3, mistakes: 1 };
  expect(errorsOf('white')).toEqual({ ...each, mills: 1, passed: 1, missed: 1 });
  expect(errorsOf('black')).toEqual({ ...each, firstThreats: 2, unblocked: 1, wronglyUnblocked: 1 });
});

test('strength 4 beats strength 1, and a longer run keeps the games of a shorter one', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ladder-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const play = async (games) =>
    (await playPairing(folder, { variant: 'nine', stronger: 4, weaker: 1, games }, 1)).played;
  const [few, more] = [await play(4), await play(20)];
  expect(more.slice(0, 4).map(({ effort }) => effort)).toEqual(few.map(({ effort }) => effort));
  expect(more).toHaveLength(20);
  expect(share(tallyOf(more))).toBeGreaterThan(0.8);
});
