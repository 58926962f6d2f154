import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyGame } from '../testing/games.ts';
import { makePosition, parsePosition } from './position.ts';
import { makeTurn, parseTurn } from './turn.ts';

test('positions and turns are read back as they were written', () => {
  const readsBack = ({ position, turns }) => {
    expect(parsePosition(makePosition(position, { withCount: true }))).toEqual(position);
    expect(turns.map(makeTurn).map(parseTurn)).toEqual(turns);
  };
  fc.assert(fc.property(anyGame, readsBack), { seed: 9 });
});

test.each([
  ['......../......../........ w 9', '4 or 5 fields'],
  ['......../......./........ w 9 9', 'three groups of eight'],
  ['......../......../........ x 9 9', 'w or b'],
  ['......../......../........ w 9 -1', "Black's hand"],
])('the position %s is refused: %s', (text, cause) => {
  expect(() => parsePosition(text)).toThrow(cause);
});

test.each([
  ['d4', 'no point d4'],
  ['d6-', 'is not a turn'],
  ['\u001b[2J', '"\ufffd[2J" is not a turn'],
])('the turn %j is refused: %s', (text, cause) => {
  expect(() => parseTurn(text)).toThrow(cause);
});
