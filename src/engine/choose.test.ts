import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeTurn } from '../notation/turn.ts';
import { levelOf, STRENGTH_OF_LEVEL, STRENGTHS } from '../rules/strength.ts';
import { LEVELS } from '../rules/vocabulary.ts';
import { anyGame, gameOf } from '../testing/games.ts';
import { chooseTurn, think } from './choose.ts';

const seeds = (length) => Array.from({ length }, (_, seed) => seed);
const turnsBy = (game, options, tries) =>
  Promise.all(seeds(tries).map((seed) => chooseTurn(game, { ...options, seed })));

test.each(LEVELS)('%s is one of the twelve strengths', async (level) => {
  const [game, strength] = [gameOf('d6 f4'), STRENGTH_OF_LEVEL[level]];
  expect(levelOf(strength)).toBe(level);
  expect(await turnsBy(game, { strength, nodes: 3000 }, 10)).toEqual(
    await turnsBy(game, { level, nodes: 3000 }, 10),
  );
});

describe.each(STRENGTHS)('strength %i', (strength) => {
  const quickly = { strength, nodes: 3000 };

  test('has a legal turn under every mix of rules, and none in a finished game', async () => {
    const answers = async (game) => {
      const turn = await chooseTurn(game, { ...quickly, seed: 1 });
      expect(game.outcome ? [null] : game.legalTurns()).toContainEqual(turn);
    };
    await fc.assert(fc.asyncProperty(anyGame, answers), { seed: 9 });
  });

  test('varies its opening, and repeats it for the same seed', async () => {
    const openings = (await turnsBy(gameOf(''), quickly, 20)).map(makeTurn);
    expect(new Set(openings).size).toBeGreaterThan(2);
    expect((await turnsBy(gameOf(''), quickly, 20)).map(makeTurn)).toEqual(openings);
  });

  test('takes a win in one', async () => {
    const game = gameOf('', {}, 'BW..W.../..W....W/.W.WW.BB w 0 0');
    for (const turn of await turnsBy(game, quickly, 10)) expect(game.play(turn).result).toBe('1-0');
  });
});

test('easy always closes its mill, and blocks about nine threats in ten', async () => {
  const mills = await turnsBy(gameOf('a7 b6 d7 d6'), { level: 'easy' }, 100);
  expect(mills.every(({ to }) => to === 'g7')).toBe(true);
  const blocks = (await turnsBy(gameOf('a1 d6 d1'), { level: 'easy' }, 1000)).filter(({ to }) => to === 'g1');
  expect(blocks.length).toBeGreaterThan(860);
  expect(blocks.length).toBeLessThan(940);
});

test('hard stays within 300,000 nodes', async () => {
  expect((await think(gameOf('d6 f4'), { level: 'hard', ms: Infinity })).nodes).toBe(300_000);
});

test('hard, two stones up, wins against itself instead of shuffling', async () => {
  let game = gameOf('', {}, 'W.W.B.B./.W.W.W.B/W.B.W.B. w 0 0');
  while (!game.outcome) game = game.play(await chooseTurn(game, { level: 'hard', seed: 1, nodes: 30_000 }));
  expect(game.result).toBe('1-0');
});

test.each([
  [{ level: 'expert' }, 'unknown-level'],
  [{ strength: 13 }, 'bad-strength'],
  [{ strength: 1.5 }, 'bad-strength'],
  [{ strength: '3' }, 'bad-strength'],
  [{ level: 'easy', strength: 3 }, 'bad-strength'],
  [{ ms: 0 }, 'bad-limit'],
  [{ nodes: Number.NaN }, 'bad-limit'],
  [{ seed: 0.5 }, 'bad-seed'],
])('%j is refused', async (options, code) => {
  await expect(chooseTurn(gameOf(''), options)).rejects.toMatchObject({ code });
});
