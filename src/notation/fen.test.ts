import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame } from '../testing/games.ts';
import { makeFen, parseFen } from './fen.ts';
import { makePosition, parsePosition } from './position.ts';

test.each([
  ['......../......../........ w 9 9', 1, '********/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1'],
  ['.B.W.B.W/.W.B.W.B/........ w 5 5', 5, '********/O*@*O*@*/@*O*@*O* w p p 4 5 4 5 0 0 0 0 0 0 0 0 5'],
  ['WBBW.B.W/WWBBWWBB/.W.W.BB. w 0 0', 10, 'O*O*@@**/O@@OO@@O/@@O*@*OO w m s 9 0 9 0 0 0 0 0 0 0 0 0 10'],
])('%s is the position that Sanmill means', (ours, moveNumber, fen) => {
  expect(makeFen(parsePosition(ours), moveNumber)).toBe(fen);
  expect(parseFen(fen)).toEqual({ position: parsePosition(ours), capturePending: false });
});

test('the newer dialect is read, and a pending capture is reported', () => {
  const fen = parseFen('********/OO@*@**O/******** w p r 3 6 2 7 1 0 -1 -1 -1 -1 0 0 3 ids:nodes');
  expect(makePosition(fen.position)).toBe('......../WWWB.B../........ w 6 7');
  expect(fen.capturePending).toBe(true);
});

test('a position is read back as it was written', () => {
  const readsBack = ({ position }) => void expect(parseFen(makeFen(position)).position).toEqual(position);
  fc.assert(fc.property(anyGame, readsBack), { seed: 9 });
});

test.each([
  ['********/********/******** w p p 0 9 0 9', '17 fields'],
  ['X*******/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1', 'O, @ and *'],
  ['O*******/********/******** w p p 0 9 0 9 0 0 0 0 0 0 0 0 1', 'shows 1 white stones'],
  ['********/********/******** w p r 0 9 0 9 2 0 0 0 0 0 0 0 1', 'only one'],
  ['********/********/******** w p p 0 -9 0 9 0 0 0 0 0 0 0 0 1', 'field 6'],
])('%s is refused: %s', (text, cause) => {
  expect(() => parseFen(text)).toThrow(cause);
});
