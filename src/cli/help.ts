import { type Command, RULE_OPTIONS_HELP } from './command.ts';

function table(rows: readonly (readonly string[])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

const RULES = `Rule options:\n${table(RULE_OPTIONS_HELP)}`;

export function generalHelp(commands: ReadonlyMap<string, Command>): string {
  const entries = [...commands].map(
    ([name, { usage, summary }]) => `  ${`${name} ${usage}`.trim()}\n      ${summary}`,
  );
  return [
    'Usage: dokuz-tas COMMAND [OPTIONS]\n       dokuz-tas [COMMAND] --help\n       dokuz-tas --version',
    `Commands:\n${entries.join('\n')}`,
    RULES,
    'Exit status: 0 done, 1 bad input, 2 bad usage.',
  ].join('\n\n');
}

export function commandHelp(name: string, { usage, summary, details, options }: Command): string {
  return [
    `Usage: dokuz-tas ${name} ${usage}`.trim(),
    `${summary[0].toUpperCase()}${summary.slice(1)}.`,
    details,
    options && `Options:\n${table(options)}`,
    RULES,
  ]
    .filter(Boolean)
    .join('\n\n');
}
