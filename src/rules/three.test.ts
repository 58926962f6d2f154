import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../notation/position.ts';
import { makeTurn, parseTurn } from '../notation/turn.ts';
import { gameOf } from '../testing/games.ts';
import { Game } from './game.ts';
import { perft } from './perft.ts';
import { count, pointsOf } from './points.ts';
import { mapPosition, SYMMETRY_COUNT } from './symmetry.ts';
import { forkBy, threatsOf } from './tactics.ts';

const three = (turns, start) => gameOf(turns, { variant: 'three' }, start);
const diagonal = (turns, start) => gameOf(turns, { variant: 'three-diagonal' }, start);
const refusal = (code) => expect.objectContaining({ code });

test('a position lists the rows from the top', () => {
  expect(makePosition(three('a3 b2').position)).toBe('W../.B./... w 2 2');
  expect(parsePosition('.../..W/B.. w 2 2')).toEqual(three('c2 a1').position);
});

test('the first line wins, placed or slid, and takes nothing', () => {
  expect(three('a1 a2 b1 b2 c1').outcome).toEqual({ winner: 'white', reason: 'line' });
  expect(three('b2-b3', 'B.B/WB./W.W b 0 0').outcome).toEqual({ winner: 'black', reason: 'line' });
  expect(() => three('a1 a2 b1 b2 c1xa2')).toThrow(refusal('no-captures'));
});

test('a diagonal wins and carries a slide only where it is drawn', () => {
  expect([three, diagonal].map((play) => play('a1 a2 b2 b1 c3').result)).toEqual(['*', '1-0']);
  const slides = (play) => play('', '.B./BWB/W.W w 0 0').legalTurns().map(makeTurn).sort().join(' ');
  expect(slides(three)).toBe('a1-b1 b2-b1 c1-b1');
  expect(slides(diagonal)).toBe('a1-b1 b2-a3 b2-b1 b2-c3 c1-b1');
});

test('nobody flies, and a side that cannot move loses', () => {
  expect(() => three('a1-c3', '.B./BWB/W.W w 0 0')).toThrow(refusal('not-adjacent'));
  expect(three('', 'B../WB./WWB w 0 0').outcome).toEqual({ winner: 'black', reason: 'blocked' });
});

test('with diagonals, the placing turns count as in noughts and crosses', () => {
  const { rules, position } = diagonal('');
  expect([4, 5, 6].map((depth) => perft(rules, position, depth))).toEqual([3024, 15_120, 54_720]);
});

test('a threat is a line that could be closed, and a fork is two', () => {
  const placing = three('a1 b2 c3 a2');
  expect(pointsOf(threatsOf(placing.rules, placing.position, 'black'))).toEqual(['c2']);
  const { rules, position } = diagonal('', 'B../BW./W.. w 1 1');
  expect(count(forkBy(rules, position, parseTurn('b3')))).toBe(5);
});

test('the small board has eight symmetries', () => {
  const { position } = three('a3 b3');
  const images = Array.from({ length: SYMMETRY_COUNT }, (_, symmetry) =>
    makePosition(mapPosition(symmetry, position)),
  );
  expect(new Set(images).size).toBe(8);
});

test.each([
  ['three', '......../......../........ w 3 3', 'wrong-board'],
  ['nine', 'W../.B./... w 2 2', 'wrong-board'],
  ['three', 'W../.B./... w 1 2', 'too-few-stones'],
  ['three', 'W../.B./... w 3 2', 'too-many-stones'],
  ['three', 'WWW/BBB/... w 0 0', 'two-lines'],
])('%s is not begun from %s', (variant, text, code) => {
  expect(() => Game.begin({ variant }, parsePosition(text))).toThrow(refusal(code));
});

test('each board refuses the points of the other', () => {
  expect(() => three('d6')).toThrow(refusal('unknown-point'));
  expect(() => gameOf('a2')).toThrow(refusal('unknown-point'));
});
