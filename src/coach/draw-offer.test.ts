import { expect, test } from 'vitest';
import { gameOf } from '../testing/games.ts';
import { answerToDrawOffer } from './draw-offer.ts';

const LEVEL = 'W...W.../.B.W.B.W/B...B... w 0 0';
const BLACK_AHEAD = 'W...W.../.B.W.B.W/BB.BBB.. w 0 0';

test.each([
  ['alive', 'the empty board', gameOf(''), 'black'],
  ['alive', 'a level game just after a capture', gameOf('', {}, `${LEVEL} 2`), 'black'],
  ['accepted', 'a level game that has gone quiet', gameOf('', {}, `${LEVEL} 12`), 'black'],
  ['ahead', 'a quiet game that it leads', gameOf('', {}, `${BLACK_AHEAD} 30`), 'black'],
  ['accepted', 'a quiet game in which it trails', gameOf('', {}, `${BLACK_AHEAD} 30`), 'white'],
])('the answer is %s in %s', (answer, _, game, side) => {
  expect(answerToDrawOffer(game, side)).toBe(answer);
});
