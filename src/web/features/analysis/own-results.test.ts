import { expect, test } from 'vitest';
import { parseTurn } from '../../../notation/turn.ts';
import { canonicalKey } from '../../../rules/canonical.ts';
import { Game } from '../../../rules/game.ts';
import { makeRules, STANDARD_RULES } from '../../../rules/variants.ts';
import { ownResultsOf, resultsAt } from './own-results.ts';

const own = (turns, side, result, rules = {}) => ({
  rules: makeRules(rules),
  start: null,
  turns: turns.split(' '),
  side,
  result,
});

const keyAfter = (...turns) =>
  canonicalKey(turns.reduce((game, turn) => game.play(parseTurn(turn)), Game.begin()).position);

test('mirror images and other orders of turns count as one position, and results are the player’s', () => {
  const results = ownResultsOf(
    [
      own('d6 f4 a7', 'white', '1-0'),
      own('b4 d2 a7', 'black', '1-0'),
      own('c5 f4 d6', 'white', '1/2-1/2', { drawLimit: 0 }),
      own('a7 d7', 'black', '0-1'),
    ],
    STANDARD_RULES,
  );
  expect(results.get(keyAfter())).toEqual({ white: [1, 1, 0], black: [1, 0, 1] });
  expect(resultsAt(results, keyAfter('d2'))).toEqual([1, 0, 1]);
  expect(resultsAt(results, keyAfter('d6', 'f4', 'a7'))).toEqual([1, 1, 1]);
  expect(resultsAt(results, keyAfter('d7'))).toBeNull();
});

test('games that are unfinished, damaged or under other rules do not count', () => {
  const games = [
    own('d6', 'white', '*'),
    own('d6 zz', 'white', '1-0'),
    own('d6', 'white', '1-0', { flying: false }),
    own('d6', 'white', '1-0', { variant: 'twelve' }),
  ];
  expect(ownResultsOf(games, STANDARD_RULES).size).toBe(0);
});

test('in Üç Taş a game counts whatever the settings said of flying and mills', () => {
  const games = [own('b2', 'white', '1-0', { variant: 'three', flying: false, mills: 'protected' })];
  const { rules, position } = Game.begin({ variant: 'three' });
  expect(resultsAt(ownResultsOf(games, rules), canonicalKey(position))).toEqual([1, 0, 0]);
});
