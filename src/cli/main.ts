#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { DokuzTasError, quote } from '../rules/error.ts';
import { type Command, RULE_OPTIONS_HELP, UsageError } from './command.ts';
import { serve } from './commands/serve.ts';
import { packagePath } from './package.ts';

const COMMANDS = new Map<string, Command>([['serve', serve]]);

const BAD_INPUT = 1;
const BAD_USAGE = 2;

function help(): string {
  const commands = [...COMMANDS].map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]);
  const width = Math.max(...[...commands, ...RULE_OPTIONS_HELP].map(([left]) => left.length));
  const table = (rows: string[][]) => rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`);
  return [
    'Usage: dokuz-tas COMMAND [OPTIONS]',
    '       dokuz-tas --help | --version',
    '\nCommands:',
    ...table(commands),
    '\nRule options (the page has its own settings, so serve ignores them):',
    ...table(RULE_OPTIONS_HELP),
  ].join('\n');
}

function version(): string {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
}

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(help());
  if (args.includes('--version')) return console.log(version());
  const [name, ...rest] = args;
  if (name === undefined) throw new UsageError('no command given');
  const command = COMMANDS.get(name);
  if (!command) throw new UsageError(`unknown command ${quote(name)}`);
  await command.run(rest);
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof DokuzTasError)) throw error;
  console.error(`dokuz-tas: ${error.message}`);
  if (error instanceof UsageError) console.error('Run "dokuz-tas --help" for the commands and options.');
  process.exitCode = error instanceof UsageError ? BAD_USAGE : BAD_INPUT;
}
