import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePosition, parsePosition } from '../../notation/position.ts';
import { STANDARD_RULES } from '../../rules/variants.ts';
import { anyGame } from '../../testing/games.ts';
import { setupFault, toggled } from './setup.ts';

test.each([
  ['W......./......../........ w 9 9', 'too-many white'],
  ['W.W.W.../B.B...../........ w 0 0', 'too-few black'],
  ['W......./......../........ w 8 9', 'hands white'],
  ['WWW...../B.B...../........ b 6 7', 'mill-without-capture white'],
  ['W.W.W.../B......./........ b 6 7', 'capture-without-mill white'],
])('%s is refused', (position, expected) => {
  const { kind, side } = setupFault(STANDARD_RULES, parsePosition(position));
  expect(`${kind} ${side}`).toBe(expected);
});

test('no position of a real game is refused', () => {
  const accepted = ({ history, rules }) =>
    history.every(({ outcome, position }) => outcome || !setupFault(rules, position));
  fc.assert(fc.property(anyGame, accepted), { seed: 1, numRuns: 100 });
});

test('a stone comes from the hand when its side has no other, and a second tap removes it', () => {
  const placed = toggled(STANDARD_RULES, parsePosition('B......./......../........ w 9 8'), 'white', 'a7');
  expect(makePosition(placed)).toBe('W......./......../........ w 8 8');
  expect(toggled(STANDARD_RULES, placed, 'white', 'a7').stones).toEqual({ white: 0, black: 0 });
});
