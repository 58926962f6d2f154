import { DokuzTasError, quote } from '../rules/error.ts';
import { isOneOf } from '../rules/vocabulary.ts';

/** The command line itself is wrong, rather than something that it points to. */
export class UsageError extends DokuzTasError<'bad-usage'> {
  constructor(message: string) {
    super('bad-usage', message);
  }
}

/** The one declaration of an option. Its parsing, its type, its line of help and its part of the usage follow from it. */
export interface Option<Value = unknown> {
  /** Stands for the value in the help, as N does in `--ms N`. Without one, the option takes no value. */
  readonly placeholder?: string;
  readonly help: string;
  readonly isRequired?: boolean;
  /** `text` is `undefined` if the option is not given, and empty if it is given and takes no value. */
  read(text: string | undefined, flag: string): Value;
}

export function toggle(help: string): Option<boolean> {
  return { help, read: (given) => given !== undefined };
}

/** An option with a value. `read` throws a `UsageError` for a text that is none. */
export function valued<Value>(
  placeholder: string,
  help: string,
  read: (text: string, flag: string) => Value,
): Option<Value | undefined> {
  return { placeholder, help, read: (given, flag) => (given === undefined ? given : read(given, flag)) };
}

export function text(placeholder: string, help: string): Option<string | undefined> {
  return valued(placeholder, help, (given) => given);
}

export function wholeNumber(help: string, { least = 1, most = Number.MAX_SAFE_INTEGER } = {}) {
  return valued('N', help, (given, flag) => readWholeNumber(flag, given, most, least));
}

export function choice<Choice extends string>(placeholder: string, help: string, choices: readonly Choice[]) {
  return valued(placeholder, `${help}: ${choices.join(', ')}`, (given, flag) =>
    readChoice(flag, given, choices),
  );
}

export function withDefault<Value>(value: NoInfer<Value>, option: Option<Value | undefined>): Option<Value> {
  return {
    ...option,
    help: `${option.help} (default: ${value})`,
    read: (given, flag) => option.read(given, flag) ?? value,
  };
}

export function required<Value>(option: Option<Value | undefined>): Option<Value> {
  return {
    ...option,
    isRequired: true,
    read(given, flag) {
      const value = option.read(given, flag);
      if (value === undefined) throw new UsageError(`${flag} is missing`);
      return value;
    },
  };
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
