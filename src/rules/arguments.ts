// The library's entries check what the compiler checks inside the project, since their callers may have no compiler.

import { DokuzTasError, quote } from './error.ts';
import { Game } from './game.ts';
import { checkPosition } from './position.ts';
import { makeRules, STANDARD_RULES } from './variants.ts';
import type { Position } from './vocabulary.ts';

function describe(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return 'an array';
  if (typeof value === 'function') return 'a function';
  return value && typeof value === 'object' ? 'another object' : String(value);
}

export function badArgument(expected: string, value: unknown): DokuzTasError<'bad-argument'> {
  return new DokuzTasError('bad-argument', `expected ${expected}, but got ${describe(value)}`);
}

export function expectText(what: string, value: unknown): void {
  if (typeof value !== 'string') throw badArgument(`${what} as a string`, value);
}

export function expectGame(value: unknown): void {
  if (!(value instanceof Game)) throw badArgument('a game from Game.begin or parseRecords', value);
}

export function expectObject(what: string, value: unknown): asserts value is object {
  if (!value || typeof value !== 'object' || Array.isArray(value))
    throw badArgument(`${what} as an object`, value);
}

/** A mistyped name would otherwise be passed over in silence. */
export function expectOptions(what: string, value: unknown, names: readonly string[]): void {
  expectObject(what, value);
  const unknown = Object.keys(value).find((name) => !names.includes(name));
  if (unknown === undefined) return;
  throw new DokuzTasError('bad-argument', `${what} can name ${names.join(', ')}, but not ${quote(unknown)}`);
}

export function expectRules(value: unknown): void {
  expectOptions('the rules', value, Object.keys(STANDARD_RULES));
}

/** Any position that some variant allows. */
export function expectPosition(value: Position): void {
  expectObject('a position', value);
  checkPosition(makeRules({ variant: value.board ? 'three' : 'twelve' }), value);
}
