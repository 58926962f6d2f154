import { expect, test } from 'vitest';
import { makeTurn, parseTurn } from '../../notation/turn.ts';
import { gameOf } from '../../testing/games.ts';
import { backToMain, linesOf, showing, shownGame, withTurn } from './lines.ts';

const play = (lines, turns) => turns.split(' ').map(parseTurn).reduce(withTurn, lines);
const textOf = (game) => game.turns.map(makeTurn).join(' ');

test('another turn begins a line, and no line is lost', () => {
  const tried = play(showing(play(linesOf(gameOf('d6 f4 b4'), 1), 'd2 a1'), 2), 'g7');
  expect(tried.all.map(textOf)).toEqual(['d6 f4 b4', 'd6 d2 a1', 'd6 d2 g7']);
  expect(backToMain(tried)).toMatchObject({ current: 0, shown: 1 });
  expect(play(backToMain(tried), 'd2 a1')).toEqual({ all: tried.all, current: 1, shown: 3 });
});

test('play goes on from the end of a resigned game', () => {
  expect(textOf(shownGame(play(linesOf(gameOf('d6').resign('black'), 99), 'f4')))).toBe('d6 f4');
});
