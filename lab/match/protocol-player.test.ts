import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { makeTurn } from '../../src/notation/turn.ts';
import { CLI, temporaryFolder } from '../../src/testing/cli.ts';
import { gameOf } from '../../src/testing/games.ts';
import { playMatch } from './match.ts';
import { beginner, PlayerFailure } from './player.ts';
import { ProtocolPlayer } from './protocol-player.ts';

/** Gives its answers in order whatever the position, amid debug lines, and logs what it hears. */
const SCRIPTED = `
  const [log, ...answers] = process.argv.slice(1);
  require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    if (line === 'quit') return;
    require('fs').appendFileSync(log, line + '\\n');
    if (line === 'uci') console.log('option name MoveTimeMs type spin\\noption name NMoveRule type spin default 100 min 10 max 200\\nuciok');
    if (line.includes('Typo')) console.log('No such option: Typo');
    if (line === 'isready') console.log('readyok');
    if (!line.startsWith('go')) return;
    const answer = answers.shift();
    if (answer === 'crash') process.exit(3);
    if (answer) console.log('Algorithm bestMove = a1\\ninfo score 0 nodes 7 bestmove ' + answer);
  });`;

function scripted(answers, options = {}) {
  const log = join(temporaryFolder(), 'log');
  const command = [process.execPath, '-e', SCRIPTED, log, ...answers];
  const player = new ProtocolPlayer('peer', { command, ms: 1000, options });
  onTestFinished(() => player.close());
  return { player, heard: () => readFileSync(log, 'utf8') };
}

test('a turn with a capture is two searches that share its time', async () => {
  const { player, heard } = scripted(['f6', 'xd2'], { SkillLevel: '30' });
  const { turn, nodes, incidents } = await player.answer(gameOf('d6 f4 b6 d2', { drawLimit: 0 }));
  expect([makeTurn(turn), nodes, incidents]).toEqual(['f6xd2', 14, []]);
  expect(heard()).toContain('name NMoveRule value 200\n');
  expect(heard()).toContain('name SkillLevel value 30\n');
  expect(heard()).toContain('MoveTimeMs value 850\nposition startpos moves d6 f4 b6 d2\ngo movetime 850\n');
  expect(heard()).toContain('position startpos moves d6 f4 b6 d2 f6\n');
});

test('a game from a set-up position is sent as its FEN and its actions', async () => {
  const { player, heard } = scripted(['d3-e3']);
  await player.answer(gameOf('d5-c5', {}, 'WBBW.B.W/WWBBWWBB/.W.W.BB. w 0 0'));
  expect(heard()).toMatch(/position fen O\*O\*@@\*\*\/\S+ w m s [\d ]+ moves d5-c5\ngo movetime 1000\n/);
});

test.each(['draw', 'none', 'd6'])(
  'the answer %s is logged, and asked for again from a FEN',
  async (wrong) => {
    const { player, heard } = scripted([wrong, 'f4']);
    const { turn, incidents } = await player.answer(gameOf('d6'));
    expect(turn.to).toBe('f4');
    expect(incidents).toEqual([expect.stringContaining(`peer answered "${wrong}" at turn 2`)]);
    expect(heard()).toContain('position fen ********/O*******/******** b p p 1 8 0 9 ');
  },
);

test.each([
  [['none', 'none'], {}, /answered "none".*failed from a FEN too/],
  [['crash'], {}, /peer ended with status 3/],
  [['d6'], { Typo: '1' }, /peer refused an option: No such option: Typo/],
])('%j with %j is a failure', async (answers, options, message) => {
  const error = await scripted(answers, options)
    .player.answer(gameOf(''))
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PlayerFailure);
  expect(error.message).toMatch(message);
});

test('a silent engine is given up', async () => {
  const command = [process.execPath, '-e', 'process.stdin.resume()'];
  const player = new ProtocolPlayer('peer', { command, ms: 1, patienceMs: 50 });
  await expect(player.answer(gameOf(''))).rejects.toThrow('peer gave no answer to "uci"');
});

test('our own uci plays whole games in every variant, and from a set-up position', async () => {
  const command = [process.execPath, ...CLI, 'uci'];
  const ours = new ProtocolPlayer('ours', {
    command,
    ms: 60_000,
    options: { SkillLevel: '4', Shuffling: 'false' },
  });
  onTestFinished(() => ours.close());
  const openings = [
    gameOf('d6', { drawLimit: 0 }),
    gameOf('', { variant: 'twelve' }),
    gameOf('', { variant: 'lasker', flying: false }),
    gameOf('', {}, 'WBBW.B.W/WWBBWWBB/.W.W.BB. b 0 0 7'),
  ];
  const games = await playMatch(ours, beginner, { openings });
  expect(games.flatMap(({ incidents }) => incidents)).toEqual([]);
  expect(games.filter(({ game }) => game.outcome)).toHaveLength(8);
});
