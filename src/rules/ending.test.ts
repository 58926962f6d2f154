import { expect, test } from 'vitest';
import { gameOf } from '../testing/games.ts';
import { endingOf, withEnding } from './ending.ts';

test.each([
  ['white-resigned', '0-1'],
  ['black-resigned', '1-0'],
  ['agreed', '1/2-1/2'],
  [null, '*'],
])('the ending %s gives %s, and is read back', (ending, result) => {
  const game = withEnding(gameOf('d6 f4'), ending);
  expect([game.result, endingOf(game), game.turnCount]).toEqual([result, ending, 2]);
});

test('a game that ended on the board has no ending, and takes none', () => {
  const game = gameOf('d7-g7', { drawLimit: 1 }, 'WW..B..W/.B..W.../..B...B. w 0 0');
  expect(endingOf(game)).toBeNull();
  expect(() => withEnding(game, 'agreed')).toThrow('the game is over');
});
