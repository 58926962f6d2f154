#!/usr/bin/env node
import { DokuzTasError, quote } from '../rules/error.ts';
import type { Command } from './command.ts';
import { CommandLine } from './command-line.ts';
import { bench } from './commands/bench.ts';
import { best } from './commands/best.ts';
import { convert } from './commands/convert.ts';
import { moves } from './commands/moves.ts';
import { perft } from './commands/perft.ts';
import { play } from './commands/play.ts';
import { probe } from './commands/probe.ts';
import { replay } from './commands/replay.ts';
import { review } from './commands/review.ts';
import { serve } from './commands/serve.ts';
import { solve } from './commands/solve.ts';
import { uci } from './commands/uci.ts';
import { commandHelp, generalHelp } from './help.ts';
import { BAD_INPUT, BAD_USAGE } from './lines.ts';
import { UsageError } from './option.ts';
import { packageVersion } from './package.ts';

const COMMANDS = new Map<string, Command>([
  ['serve', serve],
  ['play', play],
  ['moves', moves],
  ['best', best],
  ['perft', perft],
  ['replay', replay],
  ['convert', convert],
  ['review', review],
  ['uci', uci],
  ['bench', bench],
  ['solve', solve],
  ['probe', probe],
]);

async function main(args: string[]): Promise<void> {
  const [name, ...rest] = args;
  if (name === undefined) throw new UsageError('no command given');
  const command = COMMANDS.get(name);
  if (args.includes('--help') || args.includes('-h')) {
    return console.log(command ? commandHelp(name, command) : generalHelp(COMMANDS));
  }
  if (args.includes('--version')) return console.log(packageVersion());
  if (name.startsWith('-')) throw new UsageError(`the command comes first, before ${quote(name)}`);
  if (!command) throw new UsageError(`unknown command ${quote(name)}`);
  await command.run(new CommandLine(command).read(rest));
}

// Whoever closed the pipe, as `head` does, has all that they wanted.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit();
  console.error(`dokuz-tas: cannot write the output: ${error.message}`);
  process.exit(BAD_INPUT);
});

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof DokuzTasError)) throw error;
  console.error(`dokuz-tas: ${error.message}`);
  if (error instanceof UsageError) console.error('Run "dokuz-tas --help" for the commands and options.');
  process.exitCode = error instanceof UsageError ? BAD_USAGE : BAD_INPUT;
}
