import { expect, test } from 'vitest';
import { runCli } from '../testing/cli.ts';

const TWO_GAMES = '[Black "Gül\u001b[31m"]\n1. 5 14 {iyi} 2. 4 20 3. 6x20 1-0\n\n[White "Can"]\n1. a1 *';

test('replay shows the first game as JSON, with its notes apart', () => {
  const { status, stdout, stderr } = runCli(['replay', '-', '--json'], TWO_GAMES);
  expect(JSON.parse(stdout)).toEqual({
    turns: ['d6', 'f4', 'b6', 'd2', 'f6xd2'],
    position: '......../WWWB..../........ b 6 7',
    result: '1-0',
    reason: 'resigned',
  });
  expect(stderr).toMatch(/line 2: the board shows no end.*\n.*holds 2 games/);
  expect(status).toBe(0);
});

test('what convert writes, replay reads under the same rules', () => {
  const { stdout: pgn } = runCli(['convert', '-', '--variant', 'lasker'], TWO_GAMES);
  expect(pgn).toContain('[Black "Gül [31m"]');
  expect(pgn).toContain('1. d6 f4 {iyi}\n2. b6 d2\n3. f6xd2 1-0\n\n[Event');
  expect(runCli(['replay', '-', '--game', '2'], pgn).stdout).toMatch(
    /^White: Can\n.*Turns: a1\nPosition: \.{6}W\S+ b 9 10\nBlack to move\. \*\n$/s,
  );
});

test.each([
  [['convert', '-'], 'a1 *\nd6 f4 d6-d5', /game 2, line 2, turn 3, "d6-d5": .* \(add --variant lasker\)/],
  [['replay', '-', '--game', '3'], TWO_GAMES, /there is no game 3/],
  [
    ['review', '-'],
    `W...W.W./......../B.B...B. w 0 0 ${'a7-d7 c3-d3 d7-a7 d3-c3 '.repeat(251)}`,
    /at most 1000 turns/,
  ],
  [['replay', 'no-such-file.pgn'], '', /cannot read "no-such-file.pgn": there is no such file/],
])('%j refuses bad input and prints nothing', (args, input, message) => {
  expect(runCli(args, input)).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('an input line that is too long is refused, and the next one is answered', () => {
  const { status, stdout, stderr } = runCli(['moves'], `${' '.repeat(1_000_001)}\r\nd6`);
  expect([status, stdout.split('\n').map((line) => line.length), stderr]).toEqual([
    1,
    [0, 68, 0],
    'dokuz-tas: line 1: a line has at most 1000000 characters\n',
  ]);
});
