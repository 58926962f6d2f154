import { type ParseArgsConfig, parseArgs } from 'node:util';
import { DokuzTasError, quote } from '../rules/error.ts';
import { makeRules } from '../rules/variants.ts';
import { isOneOf, type Rules, VARIANT_NAMES } from '../rules/vocabulary.ts';

export interface Command {
  /** What follows the command's name, as the help shows it. */
  readonly usage: string;
  readonly summary: string;
  /** For the command's own help: more sentences, and each option beside its meaning. */
  readonly details?: string;
  readonly options?: readonly (readonly [string, string])[];
  run(args: string[]): Promise<void>;
}

/** The command line itself is wrong, rather than something that it points to. */
export class UsageError extends DokuzTasError<'bad-usage'> {
  constructor(message: string) {
    super('bad-usage', message);
  }
}

type Options = NonNullable<ParseArgsConfig['options']>;
type Values<Own extends Options> = {
  [Name in keyof Own]?: Own[Name]['type'] extends 'string' ? string : true;
};

/** An option that takes a value. */
export const TEXT = { type: 'string' } as const;

const RULE_OPTIONS = {
  variant: TEXT,
  'no-flying': { type: 'boolean' },
  'draw-limit': TEXT,
} as const;

export const RULE_OPTIONS_HELP = [
  ['--variant NAME', `${VARIANT_NAMES.join(', ')} (default: nine)`],
  ['--no-flying', 'three stones slide like any other number'],
  ['--draw-limit N', 'turns without a capture that draw (default: 50; 0: no limit)'],
];

/** Reads a command's own options, the rule options that every command takes, and one operand for each name given. */
export function readOptions<const Own extends Options>(
  args: string[],
  own: Own,
  operandNames: readonly string[] = [],
): { values: Values<Own>; rules: Rules; operands: string[] } {
  const options: Options = { ...own, ...RULE_OPTIONS };
  // Strict mode would do these checks too, but its messages speak of positionals and ambiguity.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) throw new UsageError(`unknown option ${quote(token.rawName)}`);
    const needsValue = options[token.name].type === 'string';
    if (needsValue !== (token.value !== undefined)) {
      throw new UsageError(`${token.rawName} ${needsValue ? 'needs a value' : 'takes no value'}`);
    }
  }
  if (positionals.length > operandNames.length) {
    throw new UsageError(`unexpected argument ${quote(positionals[operandNames.length])}`);
  }
  if (positionals.length < operandNames.length) {
    throw new UsageError(`${operandNames[positionals.length]} is missing`);
  }
  const rules = readRules(values as Values<typeof RULE_OPTIONS>);
  return { values: values as Values<Own>, rules, operands: positionals };
}

export function readWholeNumber(option: string, text: string, most: number, least = 0): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const range = most === Number.MAX_SAFE_INTEGER ? `${least} up` : `${least} to ${most}`;
  throw new UsageError(`${option} takes a whole number from ${range}, not ${quote(text)}`);
}

/** A time, a number of positions or the like, where one is given. */
export function readAmount(option: string, text: string | undefined, least = 1): number | undefined {
  return text === undefined ? text : readWholeNumber(option, text, Number.MAX_SAFE_INTEGER, least);
}

export function readChoice<Choice extends string>(
  option: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  if (isOneOf(choices, text)) return text;
  throw new UsageError(`${option} takes one of ${choices.join(', ')}, not ${quote(text)}`);
}

export const LONGEST_DRAW_LIMIT = 1_000_000;

function readRules(values: Values<typeof RULE_OPTIONS>): Rules {
  const { variant: name = 'nine', 'draw-limit': limit } = values;
  const variant = readChoice('--variant', name, VARIANT_NAMES);
  const drawLimit = limit === undefined ? limit : readWholeNumber('--draw-limit', limit, LONGEST_DRAW_LIMIT);
  return makeRules({ variant, flying: !values['no-flying'], drawLimit });
}
