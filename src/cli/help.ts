import type { Command } from './command.ts';
import { CommandLine } from './command-line.ts';

/** Breaks a usage of more than 80 columns before an option, and indents the rest. */
function folded(usage: string): string {
  return usage.replace(/^(?=.{81})(.{1,80}) (?=\[)/, '$1\n        ');
}

export function generalHelp(commands: ReadonlyMap<string, Command>): string {
  const entries = [...commands].map(
    ([name, command]) => `${folded(`  ${name} ${new CommandLine(command).usage}`)}\n      ${command.summary}`,
  );
  const usage = 'COMMAND [OPTIONS]\n       dokuz-tas [COMMAND] --help\n       dokuz-tas --version';
  const help = new CommandLine({}).help('dokuz-tas', `Commands:\n${entries.join('\n')}`, usage);
  return `${help}\n\nExit status: 0 done, 1 bad input, 2 bad usage.`;
}

export function commandHelp(name: string, command: Command): string {
  const { summary, details = '' } = command;
  const description = `${summary[0].toUpperCase()}${summary.slice(1)}.\n\n${details}`.trim();
  return new CommandLine(command).help(`dokuz-tas ${name}`, description);
}
