import { expect, test } from 'vitest';
import { gameOf } from '../testing/games.ts';
import { playInTerminal } from './terminal-game.ts';

async function transcript(game, typed, side = 'white') {
  const lines = [];
  const terminal = {
    async ask(prompt) {
      lines.push(prompt);
      return typed.shift() ?? null;
    },
    print: async (text) => void lines.push(text),
  };
  await playInTerminal(game, { strength: 1, side, seed: 1 }, terminal);
  return lines.join('\n');
}

const MILL_IN_ONE = gameOf('d6 f4 b6 d2');

test.each([[['f6xd2']], [[' F6 x D2 ']], [['f6', 'd2']], [['f6', 'xd2']], [['f6', 'undo', 'f6×d2']]])(
  'a mill and its capture can be typed as %j',
  async (typed) => {
    expect(await transcript(MILL_IN_ONE, typed)).toMatch(/Turns: d6 f4 b6 d2 f6xd2 \w\d$/);
  },
);

test('a refusal names its cause, and the game goes on', async () => {
  const text = await transcript(MILL_IN_ONE, ['d6', 'hello\x1b[2J', 'f6', 'a1', 'moves', 'f4']);
  expect(text).toContain('Not possible: d6 is occupied.');
  expect(text).toContain('"hello\ufffd[2j" is not a turn');
  expect(text).toContain('Not possible: the opponent has no stone on a1.\nWhite to take> \nf4 d2\n');
  expect(text).toMatch(/Turns: d6 f4 b6 d2 f6xf4 \w\d$/);
});

test("undo takes back the computer's answer too, but not its first turn", async () => {
  expect(await transcript(gameOf(''), ['d6', 'undo', 'a1'])).toMatch(/Turns: a1 \w\d$/);
  expect(await transcript(gameOf(''), ['undo'], 'black')).toMatch(
    /no turn of yours to take back.*Turns: \w\d$/s,
  );
});

test('a won game ends with its reason', async () => {
  const game = gameOf('', {}, 'WW.W..../......../..B.B.B. w 0 0');
  expect(await transcript(game, ['g4 g7', 'c3'])).toContain('White wins: Black has two stones left. 1-0');
});
