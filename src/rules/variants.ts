import { type Board, type Line, makeBoard } from './board.ts';
import { DokuzTasError, quote } from './error.ts';
import { LARGE } from './layout.ts';
import { isOneOf, MILL_RULES, type Rules, VARIANT_NAMES, type VariantName } from './vocabulary.ts';

export interface Variant {
  readonly board: Board;
  readonly stones: number;
  readonly movesWhilePlacing: boolean;
  readonly hasDiagonals: boolean;
}

const CROSS: Line[] = [
  ['d7', 'd6', 'd5'],
  ['g4', 'f4', 'e4'],
  ['d1', 'd2', 'd3'],
  ['a4', 'b4', 'c4'],
];

const DIAGONALS: Line[] = [
  ['a7', 'b6', 'c5'],
  ['g7', 'f6', 'e5'],
  ['g1', 'f2', 'e3'],
  ['a1', 'b2', 'c3'],
];

function makeVariant(stones: number, traits: Partial<Omit<Variant, 'board' | 'stones'>>): Variant {
  const board = makeBoard(LARGE, traits.hasDiagonals ? [...CROSS, ...DIAGONALS] : CROSS);
  return { board, stones, movesWhilePlacing: false, hasDiagonals: false, ...traits };
}

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  nine: makeVariant(9, {}),
  twelve: makeVariant(12, { hasDiagonals: true }),
  lasker: makeVariant(10, { movesWhilePlacing: true }),
};

/** A side flies with this many stones, board and hand together, and loses with fewer. */
export const FEWEST_STONES = 3;

export const STANDARD_RULES: Rules = Object.freeze({
  variant: 'nine',
  flying: true,
  drawLimit: 50,
  mills: 'unless-all',
});

/** The standard rules with the given changes, checked. */
export function makeRules(changes: Partial<Rules> = {}): Rules {
  const {
    variant = STANDARD_RULES.variant,
    flying = STANDARD_RULES.flying,
    drawLimit = STANDARD_RULES.drawLimit,
    mills = STANDARD_RULES.mills,
  } = changes;
  if (!isOneOf(VARIANT_NAMES, variant)) {
    const known = VARIANT_NAMES.join(', ');
    throw new DokuzTasError(
      'unknown-variant',
      `unknown variant ${quote(variant)}; the variants are ${known}`,
    );
  }
  if (typeof flying !== 'boolean') {
    throw new DokuzTasError('bad-flying', `flying is true or false, not ${quote(flying)}`);
  }
  if (!Number.isSafeInteger(drawLimit) || drawLimit < 0) {
    const message = `the draw limit is a whole number of turns, or 0 for none, not ${quote(drawLimit)}`;
    throw new DokuzTasError('bad-draw-limit', message);
  }
  if (!isOneOf(MILL_RULES, mills)) {
    throw new DokuzTasError('bad-mills', `mills is one of ${MILL_RULES.join(', ')}, not ${quote(mills)}`);
  }
  return Object.freeze({ variant, flying, drawLimit, mills });
}

export function boardOf(rules: Rules): Board {
  return VARIANTS[rules.variant].board;
}

/** Whether the exact tables, and the networks that have learnt from them, hold under these rules. */
export function isSolved({ variant, mills }: Rules): boolean {
  return variant === STANDARD_RULES.variant && mills === STANDARD_RULES.mills;
}

/** Whether the opponents' ratings, which were measured under the standard `mills`, hold under these rules. */
export function hasRatings({ mills }: Rules): boolean {
  return mills === STANDARD_RULES.mills;
}
