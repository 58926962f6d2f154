import { CommanderError, Command as Parser, Option as ParserOption } from 'commander';
import { quote } from '../rules/error.ts';
import { makeRules } from '../rules/variants.ts';
import type { Rules } from '../rules/vocabulary.ts';
import { type Option, UsageError } from './option.ts';
import { ruleFlags } from './rule-flags.ts';

export type Options = Readonly<Record<string, Option>>;

/** What may follow a command's name. Every command takes the rule options as well. */
export interface Syntax<Own extends Options = Options> {
  /** The name of each operand, such as FILE. All are required. */
  readonly operands?: readonly string[];
  /** Each key gives its flag: `seed` is `--seed`, and `noRooms` is `--no-rooms`. */
  readonly options?: Own;
  /** Defaults that depart from the standard rules. */
  readonly rules?: Partial<Rules>;
}

export interface Arguments<Own extends Options> {
  readonly values: { [Name in keyof Own]: ReturnType<Own[Name]['read']> };
  readonly rules: Rules;
  readonly operands: readonly string[];
}

class Flag extends ParserOption {
  readonly key: string;
  readonly option: Option;
  /** As the help shows it: `--ms N`. */
  readonly term: string;

  constructor(key: string, flag: string, option: Option) {
    super(option.placeholder ? `${flag} <${option.placeholder}>` : flag, option.help);
    // Otherwise `--no-rooms` and `--rooms DIR` would overwrite each other.
    this.negate = false;
    this.key = key;
    this.option = option;
    this.term = [flag, option.placeholder].join(' ').trim();
  }
}

/** One command's parser, with the usage and the help that follow from its syntax. */
export class CommandLine<Own extends Options = Options> {
  readonly ownFlags: readonly Flag[];
  readonly ruleFlags: readonly Flag[];
  readonly #operands: readonly string[];

  constructor({ operands = [], options, rules }: Syntax<Own>) {
    this.#operands = operands;
    this.ownFlags = Object.entries(options ?? {}).map(
      ([key, option]) => new Flag(key, `--${key.replace(/[A-Z]/g, '-$&').toLowerCase()}`, option),
    );
    this.ruleFlags = ruleFlags(makeRules(rules)).map(({ name, flag, option }) =>
      new Flag(name, flag, option).helpGroup('Rule options:'),
    );
  }

  /** `FILE --dir D [--json]` */
  get usage(): string {
    const terms = this.ownFlags.map(({ term, option }) => (option.isRequired ? term : `[${term}]`));
    return [...this.#operands, ...terms].join(' ');
  }

  help(name: string, description: string, usage = this.usage || '[OPTIONS]'): string {
    return this.#parser()
      .name(name)
      .usage(usage)
      .description(description)
      .configureHelp({ optionTerm: (flag) => (flag as Flag).term })
      .helpInformation()
      .replace(/ *$/gm, '')
      .trimEnd();
  }

  read(args: readonly string[]): Arguments<Own> {
    const parser = this.#parser();
    const operands = this.#parse(parser, args);
    const names = this.#operands;
    if (operands.length > names.length)
      throw new UsageError(`unexpected argument ${quote(operands[names.length])}`);
    if (operands.length < names.length) throw new UsageError(`${names[operands.length]} is missing`);
    const valuesOf = (flags: readonly Flag[]) =>
      Object.fromEntries(
        flags.map((flag) => {
          const given: string | true | undefined = parser.getOptionValue(flag.attributeName());
          return [flag.key, flag.option.read(given === true ? '' : given, `--${flag.name()}`)];
        }),
      );
    const rules = makeRules(valuesOf(this.ruleFlags));
    return { values: valuesOf(this.ownFlags) as Arguments<Own>['values'], rules, operands };
  }

  #parser(): Parser {
    const parser = new Parser()
      .helpOption(false)
      .exitOverride()
      .configureOutput({ outputError() {} });
    for (const flag of [...this.ownFlags, ...this.ruleFlags]) parser.addOption(flag);
    return parser;
  }

  // The refusals are worded here, because commander's own repeat what was typed whole, control characters included.
  #parse(parser: Parser, args: readonly string[]): string[] {
    try {
      const { operands, unknown } = parser.parseOptions([...args]);
      if (unknown.length === 0) return operands;
      const [flag] = unknown[0].split('=');
      const isKnown = parser.options.some(({ long }) => long === flag);
      throw new UsageError(isKnown ? `${flag} takes no value` : `unknown option ${quote(flag)}`);
    } catch (error) {
      const lacksValue = error instanceof CommanderError && error.code === 'commander.optionMissingArgument';
      throw lacksValue ? new UsageError(`${args.at(-1)} needs a value`) : error;
    }
  }
}
