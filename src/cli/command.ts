import { type ParseArgsConfig, parseArgs } from 'node:util';
import { DokuzTasError, quote } from '../rules/error.ts';
import { makeRules } from '../rules/variants.ts';
import { isOneOf, type Rules, VARIANT_NAMES } from '../rules/vocabulary.ts';

export interface Command {
  /** What follows the command's name, as the help shows it. */
  readonly usage: string;
  readonly summary: string;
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

const RULE_OPTIONS = {
  variant: { type: 'string' },
  'no-flying': { type: 'boolean' },
  'draw-limit': { type: 'string' },
} as const;

export const RULE_OPTIONS_HELP = [
  ['--variant NAME', `${VARIANT_NAMES.join(', ')} (default: nine)`],
  ['--no-flying', 'three stones slide like any other number'],
  ['--draw-limit N', 'turns without a capture that draw (default: 50; 0: no limit)'],
];

/** Reads a command's own options, and the rule options that every command takes. */
export function readOptions<const Own extends Options>(
  args: string[],
  own: Own,
): { values: Values<Own>; rules: Rules } {
  const options: Options = { ...own, ...RULE_OPTIONS };
  // Strict mode would do these checks too, but its messages speak of positionals and ambiguity.
  const { values, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const token of tokens) {
    if (token.kind === 'positional') throw new UsageError(`unexpected argument ${quote(token.value)}`);
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(options, token.name)) throw new UsageError(`unknown option ${quote(token.rawName)}`);
    const needsValue = options[token.name].type === 'string';
    if (needsValue !== (token.value !== undefined)) {
      throw new UsageError(`${token.rawName} ${needsValue ? 'needs a value' : 'takes no value'}`);
    }
  }
  return { values: values as Values<Own>, rules: readRules(values as Values<typeof RULE_OPTIONS>) };
}

export function readWholeNumber(option: string, text: string, most: number): number {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  throw new UsageError(`${option} takes a whole number from 0 to ${most}, not ${quote(text)}`);
}

const LONGEST_DRAW_LIMIT = 1_000_000;

function readRules(values: Values<typeof RULE_OPTIONS>): Rules {
  const { variant, 'draw-limit': limit } = values;
  if (variant !== undefined && !isOneOf(VARIANT_NAMES, variant)) {
    throw new UsageError(`--variant takes one of ${VARIANT_NAMES.join(', ')}, not ${quote(variant)}`);
  }
  const drawLimit = limit === undefined ? limit : readWholeNumber('--draw-limit', limit, LONGEST_DRAW_LIMIT);
  return makeRules({ variant, flying: !values['no-flying'], drawLimit });
}
