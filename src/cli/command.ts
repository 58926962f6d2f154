import type { Rules } from '../rules/vocabulary.ts';
import { type Arguments, CommandLine, type Options, type Syntax } from './command-line.ts';
import { text, toggle } from './option.ts';

export { readAmount, readChoice, readWholeNumber, UsageError } from './option.ts';

export interface Command<Own extends Options = Options> extends Syntax<Own> {
  readonly summary: string;
  /** More sentences, for the command's own help. */
  readonly details?: string;
  run(args: Arguments<Own>): Promise<void>;
}

/** Gives `run` the types of the declared options. */
export function defineCommand<Own extends Options>(command: Command<Own>): Command {
  return command;
}

// The scripts in lab write their own help, and read their options as plain texts.

type Kinds = Record<string, { type: 'string' | 'boolean' }>;
type Given<Own extends Kinds> = { [Name in keyof Own]?: Own[Name]['type'] extends 'string' ? string : true };

export const TEXT = { type: 'string' } as const;

export const RULE_OPTIONS_HELP = new CommandLine({}).ruleFlags.map(({ term, option }) => [term, option.help]);

export function readOptions<const Own extends Kinds>(
  args: string[],
  own: Own,
  operands: readonly string[] = [],
): { values: Given<Own>; rules: Rules; operands: readonly string[] } {
  const options = Object.entries(own).map(([name, { type }]) => [
    name,
    type === 'string' ? text('X', '') : toggle(''),
  ]);
  const read = new CommandLine({ operands, options: Object.fromEntries(options) }).read(args);
  const given = Object.entries(read.values).filter(([, value]) => value !== undefined && value !== false);
  return { ...read, values: Object.fromEntries(given) as Given<Own> };
}
