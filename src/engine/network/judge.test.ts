import { afterEach, expect, test, vi } from 'vitest';
import { makeTurn } from '../../notation/turn.ts';
import { gameOf } from '../../testing/games.ts';
import { readTable } from '../../testing/tables.ts';
import { think } from '../choose.ts';

afterEach(() => vi.restoreAllMocks());

async function mistakes(rows, options) {
  let made = 0;
  for (const { position, values } of rows) {
    const turn = makeTurn((await think(gameOf('', { drawLimit: 0 }, position), options)).line[0]);
    const best = values.includes('=W') ? 'W' : 'D';
    made += ` ${values}`.includes(` ${turn}=${best}`) ? 0 : 1;
  }
  return made;
}

test('with the networks, a small search gives far fewer results away than without', async () => {
  const rows = readTable('positions.tsv').filter((_, index) => index % 15 === 0);
  const options = { seed: 1, nodes: 3000 };
  expect(2 * (await mistakes(rows, options))).toBeLessThan(
    await mistakes(rows, { ...options, handWritten: true }),
  );
});

test('five against three is a draw with flying, and a win without', async () => {
  const scoreWith = async (flying) =>
    (await think(gameOf('', { flying }, 'W.W.W.W./..W...../B.B.B... w 0 0'), { seed: 1, depth: 2 })).turns[0]
      .score;
  expect(Math.abs(await scoreWith(true))).toBeLessThan(100);
  expect(await scoreWith(false)).toBeGreaterThan(500);
});

test('without WebAssembly the scalar twin finds the same', async () => {
  const [game, options] = [gameOf('d6 f4 b4 d2 g7'), { seed: 1, nodes: 2000 }];
  const usual = await think(game, options);
  vi.resetModules();
  const refusal = vi.spyOn(WebAssembly, 'instantiate').mockRejectedValue(new Error('no SIMD'));
  const fallback = await (await import('../choose.ts')).think(game, options);
  expect(refusal).toHaveBeenCalled();
  expect(fallback.turns).toEqual(usual.turns);
});
