import { expect, test } from 'vitest';
import {
  changeText,
  historyOf,
  isProvisional,
  mergedResults,
  ratingOfOpponent,
  ratingText,
  stepText,
  suitedStrength,
} from './rating.ts';

const game = (strength, result, variant = 'nine') => ({ id: '', time: 0, variant, strength, result });
const ratingAfter = (results) => historyOf(results, 'nine').at(-1).after;

/** Plays the suited opponent every time, and beats exactly those below `strength`. */
function climbing(strength, games) {
  const results = [];
  while (results.length < games) {
    const rival = suitedStrength(results, 'nine');
    results.push(game(rival, rival < strength ? 'wins' : rival > strength ? 'losses' : 'draws'));
  }
  return results;
}

test.each([1, 3, 6, 9, 12])('"suits me" finds strength %i within 15 games', (strength) => {
  expect(suitedStrength(climbing(strength, 15), 'nine')).toBe(strength);
});

test('a win raises the rating, a loss lowers it, and draws bring it to the opponent’s', () => {
  const [, win, loss] = historyOf([game(6, 'draws'), game(6, 'wins'), game(6, 'losses')], 'nine');
  expect([changeText(win), changeText(loss)]).toEqual([
    expect.stringMatching(/^\+[1-9]/),
    expect.stringMatching(/^−[1-9]/),
  ]);
  const drawn = ratingAfter(Array(30).fill(game(4, 'draws')));
  expect(Math.abs(drawn.rating - ratingOfOpponent('nine', 4))).toBeLessThan(25);
});

test('the first rating is no change, since the player had none before', () => {
  const [first, second] = historyOf([game(1, 'losses'), game(1, 'wins')], 'nine');
  expect(stepText(first)).toMatch(/^\d+\?$/);
  expect(stepText(second)).toMatch(/^\d+\? \(\+\d+\)$/);
});

test('each variant has a rating of its own', () => {
  const results = [game(6, 'wins'), game(6, 'losses', 'lasker')];
  expect(['nine', 'twelve', 'lasker'].map((variant) => historyOf(results, variant).length)).toEqual([
    1, 0, 1,
  ]);
});

test('two devices’ results are joined in the order of their time, each game once', () => {
  const [a, b, c] = [1, 2, 3].map((time) => ({ ...game(6, 'wins'), id: `${time}`, time }));
  expect(mergedResults([a, c], [b, { ...c, time: 4, result: 'losses' }])).toEqual([a, b, c]);
});

test('a rating is provisional at first, and has a floor', () => {
  expect(ratingText(ratingAfter(climbing(6, 2)))).toMatch(/^\d+\?$/);
  expect(isProvisional(ratingAfter(climbing(6, 15)))).toBe(false);
  expect(ratingAfter(Array(200).fill(game(1, 'losses'))).rating).toBe(100);
});
