import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeTurn, parseTurn } from '../notation/turn.ts';
import { anyGame, gameOf } from '../testing/games.ts';
import { faultOf, legalTurns } from './turns.ts';
import { POINT_NAMES } from './vocabulary.ts';

const SLIDING = 'WW.W..../BBB.W.../B....... w 0 0';

test.each([
  ['d6', undefined, 'd6', 'occupied'],
  ['d6 f4', undefined, 'd6-d5', 'must-place'],
  ['', SLIDING, 'a1', 'hand-empty'],
  ['', SLIDING, 'b6-b4', 'not-own-stone'],
  ['', SLIDING, 'f2-g1', 'not-adjacent'],
  ['', SLIDING, 'g4-g7', 'capture-missing'],
  ['', SLIDING, 'd7-g7xc5', 'no-mill'],
  ['', SLIDING, 'g4-g7xf2', 'not-enemy-stone'],
  ['', SLIDING, 'g4-g7xd6', 'protected-stone'],
])('after "%s" from %s, %s is refused as %s', (turns, start, turn, code) => {
  expect(() => gameOf(turns, {}, start).play(parseTurn(turn))).toThrow(expect.objectContaining({ code }));
});

test('what is no turn at all is refused', () => {
  for (const turn of ['d6', null, { to: 'd4', from: null, take: null }]) {
    expect(() => gameOf('').play(turn)).toThrow(expect.objectContaining({ code: 'malformed-turn' }));
  }
});

test('a mill takes nothing while the opponent has no stone on the board', () => {
  expect(gameOf('g7', {}, 'WW....../......../........ w 3 3').position.mover).toBe('black');
});

test('exactly the generated turns have no fault', () => {
  const ends = [null, ...POINT_NAMES];
  const everyTurn = ends.flatMap((from) =>
    POINT_NAMES.flatMap((to) => ends.map((take) => ({ from, to, take }))),
  );
  const agree = ({ rules, position }) => {
    const faultless = everyTurn.filter((turn) => !faultOf(rules, position, turn));
    expect(faultless.map(makeTurn).sort()).toEqual(legalTurns(rules, position).map(makeTurn).sort());
  };
  fc.assert(fc.property(anyGame, agree), { seed: 9, numRuns: 40 });
});
