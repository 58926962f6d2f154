import { createInterface } from 'node:readline';
import { Game } from '../../rules/game.ts';
import { SIDES } from '../../rules/vocabulary.ts';
import { defineCommand } from '../command.ts';
import { print } from '../lines.ts';
import { choice, wholeNumber, withDefault } from '../option.ts';
import { strengthOptions } from '../strength-options.ts';
import { PLAY_HELP, playInTerminal } from '../terminal-game.ts';

const { options, strengthOf } = strengthOptions('medium');

export const play = defineCommand({
  summary: 'play the computer in the terminal',
  details: PLAY_HELP,
  options: {
    ...options,
    side: withDefault('white', choice('S', 'your side', SIDES)),
    seed: wholeNumber("fixes the computer's random choices", { least: 0 }),
  },
  async run({ values, rules }) {
    const settings = {
      ...values,
      strength: strengthOf(values),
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
});
