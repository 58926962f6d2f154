import { type Board, type Line, makeBoard } from './board.ts';
import { DokuzTasError, quote } from './error.ts';
import { LARGE } from './layout.ts';
import { isOneOf, type Rules, VARIANT_NAMES, type VariantName } from './vocabulary.ts';

export interface Variant {
  readonly board: Board;
  readonly stones: number;
  readonly movesWhilePlacing: boolean;
  readonly hasDiagonals: boolean;
  /** Whether there are exact tables for it, and networks that have learnt from them. */
  readonly solved: boolean;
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
  return { board, stones, movesWhilePlacing: false, hasDiagonals: false, solved: false, ...traits };
}

export const VARIANTS: Readonly<Record<VariantName, Variant>> = {
  nine: makeVariant(9, { solved: true }),
  twelve: makeVariant(12, { hasDiagonals: true }),
  lasker: makeVariant(10, { movesWhilePlacing: true }),
};

/** A side flies with this many stones, board and hand together, and loses with fewer. */
export const FEWEST_STONES = 3;

export const STANDARD_RULES: Rules = Object.freeze({ variant: 'nine', flying: true, drawLimit: 50 });

/** The standard rules with the given changes, checked. */
export function makeRules(changes: Partial<Rules> = {}): Rules {
  const {
    variant = STANDARD_RULES.variant,
    flying = STANDARD_RULES.flying,
    drawLimit = STANDARD_RULES.drawLimit,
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
  return Object.freeze({ variant, flying, drawLimit });
}

export function boardOf(rules: Rules): Board {
  return VARIANTS[rules.variant].board;
}
