import { createInterface } from 'node:readline';
import { Game } from '../../rules/game.ts';
import { LEVELS, SIDES } from '../../rules/vocabulary.ts';
import { type Command, readAmount, readChoice, readOptions, TEXT } from '../command.ts';
import { print } from '../lines.ts';
import { PLAY_HELP, playInTerminal } from '../terminal-game.ts';

export const play: Command = {
  usage: '[--level L] [--side S] [--seed N]',
  summary: 'play the computer in the terminal',
  details: PLAY_HELP,
  options: [
    ['--level L', `${LEVELS.join(', ')} (default: medium)`],
    ['--side S', 'your side, white or black (default: white, who starts)'],
    ['--seed N', "fixes the computer's random choices"],
  ],
  async run(args) {
    const { values, rules } = readOptions(args, { level: TEXT, side: TEXT, seed: TEXT });
    const settings = {
      level: readChoice('--level', values.level ?? 'medium', LEVELS),
      side: readChoice('--side', values.side ?? 'white', SIDES),
      seed: readAmount('--seed', values.seed, 0),
      colour: process.stdout.isTTY && process.stdout.hasColors() && !process.env.NO_COLOR,
    };
    const { stdin: input, stdout: output } = process;
    const reader = createInterface({ input, output, terminal: input.isTTY === true && output.isTTY });
    const lines = reader[Symbol.asyncIterator]();
    let closed = false;
    reader.once('close', () => {
      closed = true;
    });
    async function ask(prompt: string): Promise<string | null> {
      reader.setPrompt(prompt);
      // Piped input can end while its lines still wait to be played.
      if (closed) output.write(prompt);
      else reader.prompt();
      const { done, value } = await lines.next();
      if (done || !input.isTTY) await print('');
      return done ? null : value;
    }
    try {
      await playInTerminal(Game.begin(rules), settings, { ask, print });
    } finally {
      reader.close();
    }
  },
};
