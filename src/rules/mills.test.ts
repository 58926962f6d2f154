import { expect, test } from 'vitest';
import { makeTurn, parseTurn } from '../notation/turn.ts';
import { gameOf } from '../testing/games.ts';
import { closedMill, Game } from './game.ts';
import { perft } from './perft.ts';
import { faultOf } from './turns.ts';
import { hasRatings, isSolved, makeRules } from './variants.ts';

// White closes a mill with g4-g7. Black has the mill b6 d6 f6, and in the second position c3 as well.
const ALL_IN_MILLS = 'WW.W..W./BBB...../........ w 0 0';
const ONE_LOOSE = 'WW.W..W./BBB...../......B. w 0 0';

test.each([
  ['unless-all', ONE_LOOSE, 'g4-g7xc3'],
  ['unless-all', ALL_IN_MILLS, 'g4-g7xb6 g4-g7xd6 g4-g7xf6'],
  ['protected', ONE_LOOSE, 'g4-g7xc3'],
  ['protected', ALL_IN_MILLS, 'g4-g7'],
  ['unprotected', ONE_LOOSE, 'g4-g7xb6 g4-g7xd6 g4-g7xf6 g4-g7xc3'],
  ['unprotected', ALL_IN_MILLS, 'g4-g7xb6 g4-g7xd6 g4-g7xf6'],
])('under %s, the mill in %s is closed by %s', (mills, start, expected) => {
  const game = gameOf('', { mills }, start);
  const turns = game.legalTurns().map(makeTurn);
  expect(turns.filter((turn) => turn.startsWith('g4-g7')).join(' ')).toBe(expected);
  expect(perft(game.rules, game.position, 1)).toBe(turns.length);
});

test('a mill that takes nothing ends the turn, and counts towards the draw limit', () => {
  const game = gameOf('g4-g7', { mills: 'protected' }, `${ALL_IN_MILLS} 7`);
  expect([closedMill(game), game.position.mover, game.position.quietTurns]).toEqual([true, 'black', 8]);
  expect(faultOf(game.rules, game.start, parseTurn('g4-g7xb6'))).toBe('protected-stone');
});

test('tables and ratings hold only under the standard rule', () => {
  const holds = (mills) => [isSolved, hasRatings].map((test) => test(makeRules({ mills })));
  expect([undefined, 'protected', 'unprotected'].flatMap(holds)).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
  expect(() => Game.begin({ mills: 'always' })).toThrow('mills is one of unless-all, protected, unprotected');
});
