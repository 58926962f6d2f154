import { expect, test } from 'vitest';
import { parsePosition } from '../../notation/position.ts';
import { makeTurn } from '../../notation/turn.ts';
import { Game } from '../../rules/game.ts';
import { type ExactValues, valueOfGame, valueTurns } from './values.ts';

const ALWAYS_LOST: ExactValues = { valueOf: () => ({ verdict: -1, turnsToEnd: 4 }) };

const valuesByTurn = (values: ExactValues | null, game: Game) =>
  Object.fromEntries(valueTurns(values, game).map(({ turn, value }) => [makeTurn(turn), value]));

test('a turn is valued for the side that makes it, and counts among the turns to the end', () => {
  expect(valuesByTurn(ALWAYS_LOST, Game.begin()).d6).toEqual({ verdict: 1, turnsToEnd: 5 });
});

test('a turn that ends the game has a value even where nothing is covered', () => {
  const values = valuesByTurn(null, Game.begin({}, parsePosition('WW.W..../B.B...../B....... w 0 0')));
  expect(values['g4-g7xb6']).toEqual({ verdict: 1, turnsToEnd: 1 });
  expect(values['g4-g1']).toBeNull();
});

test('a turn that reaches the move limit draws, whatever the position is worth', () => {
  const start = { ...parsePosition('WW.W..../B.B...../B....... w 0 0'), quietTurns: 49 };
  expect(valuesByTurn(ALWAYS_LOST, Game.begin({}, start))['g4-g1']).toEqual({ verdict: 0 });
});

test('a finished game has the value of its result, and no turns', () => {
  const game = Game.begin().resign('black');
  expect(valueOfGame(ALWAYS_LOST, game)).toEqual({ verdict: 1, turnsToEnd: 0 });
  expect(valueTurns(ALWAYS_LOST, game)).toEqual([]);
});
