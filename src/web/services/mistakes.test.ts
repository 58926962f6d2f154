import { expect, test } from 'vitest';
import { parseTurn } from '../../notation/turn.ts';
import { gameOf } from '../../testing/games.ts';
import { commonestKinds, mergedMistakes, mistakesIn, withMistakes, withTry } from './mistakes.ts';
import { isDue } from './storage/mistakes.ts';

const day = (date, hour = 12) => new Date(2027, 0, date, hour).getTime();
const GAME = gameOf('a7 b4 d7 d2 a1 f4 g1 d6 c3 e5');
const LOSSES = [0.2, 1, 0, 1, 0.9, 0, 0.5, 0, 0.3, 0];
const GRADED = GAME.turns.map((turn, index) => ({
  side: index % 2 ? 'black' : 'white',
  grade: LOSSES[index] > 0 ? 'mistake' : 'best',
  loss: LOSSES[index],
  played: { turn },
  best: { turn: parseTurn('g7') },
  fault: index === 6 ? null : { kind: 'misses-mill' },
}));
const FOUND = mistakesIn(GAME, GRADED, 'white', day(1, 23));

test('the player’s three costliest mistakes are kept, each once', () => {
  expect(FOUND.map(({ played }) => played)).toEqual(['a1', 'g1', 'c3']);
  expect(FOUND[0]).toMatchObject({ position: 'WW....../.....B.B/........ w 7 7', best: 'g7' });
  expect(withMistakes(FOUND, mistakesIn(GAME, GRADED, 'white', day(5)))).toEqual(FOUND);
  expect(commonestKinds(FOUND)).toEqual([['misses-mill', 2]]);
});

test('a mistake comes back after a day, a week and a month, and then no more', () => {
  let kept = [FOUND[0]];
  const due = [];
  for (let date = 1; date < 120; date++) {
    if (!isDue(kept[0], day(date, date === 1 ? 23 : 7))) continue;
    due.push(date);
    kept = withTry(kept, kept[0].id, true, day(date));
  }
  expect(due).toEqual([2, 9, 39]);
});

test('a miss starts again with a day, and practice ahead of time changes nothing', () => {
  const { id } = FOUND[0];
  const once = withTry([FOUND[0]], id, true, day(2));
  expect(withTry(once, id, false, day(4))).toEqual(once);
  const [missed] = withTry(once, id, false, day(9));
  expect([isDue(missed, day(9, 23)), isDue(missed, day(10, 0))]).toEqual([false, true]);
});

test('a backup brings each mistake as it was last seen', () => {
  const there = withTry(FOUND, FOUND[0].id, true, day(2));
  expect(mergedMistakes(FOUND, there)).toEqual(there);
  expect(mergedMistakes(there, FOUND)).toEqual(there);
});
