import { DokuzTasError, quote } from '../rules/error.ts';
import { Game } from '../rules/game.ts';
import type { PositionFault } from '../rules/position.ts';
import type { TurnFault } from '../rules/turns.ts';
import { makeRules, STANDARD_RULES } from '../rules/variants.ts';
import { isOneOf, LEVELS, type Rules, VARIANT_NAMES } from '../rules/vocabulary.ts';
import { parsePosition } from './position.ts';
import { parseTurn, type TurnTextFault } from './turn.ts';

export const OPPONENTS = [...LEVELS, 'human'] as const;
export type Opponent = (typeof OPPONENTS)[number];

export interface Link {
  readonly game: Game;
  readonly opponent: Opponent;
}

const FIELDS = ['moves', 'opponent', 'position', 'variant', 'flying', 'limit'] as const;
const MOST_LINKED_TURNS = 10_000;

type SetUpFault = PositionFault | 'bad-position-text';

/** What is wrong with a link, as facts that a page can put into its own language. `text` is safely quoted. */
export type LinkFault =
  | { kind: 'value'; field: (typeof FIELDS)[number]; text: string }
  | { kind: 'position'; code: SetUpFault; text: string }
  | { kind: 'turn'; code: TurnFault | TurnTextFault; number: number; text: string }
  | { kind: 'length'; most: number };

export class LinkError extends DokuzTasError<'bad-link'> {
  readonly fault: LinkFault;

  constructor(fault: LinkFault, message: string) {
    super('bad-link', message);
    this.fault = fault;
  }
}

/** Reads `#moves=d6,f4&opponent=human`. A fragment with none of a link's fields, such as an anchor, gives `null`. */
export function parseLink(fragment: string): Link | null {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  if (!fragment.includes('=') || !FIELDS.some((field) => fields.has(field))) return null;
  // A program that fills in a template leaves the fields that it does not need empty.
  for (const field of FIELDS) if (fields.get(field) === '') fields.delete(field);
  const opponent = choice(fields, 'opponent', OPPONENTS) ?? 'human';
  const begun = setUp(rulesOf(fields), fields.get('position'));
  const turns = fields.get('moves')?.match(/[^,\s]+/g) ?? [];
  if (turns.length > MOST_LINKED_TURNS) {
    const most = MOST_LINKED_TURNS;
    throw new LinkError({ kind: 'length', most }, `a link holds at most ${most} turns`);
  }
  return { game: turns.reduce<Game>(playLinkedTurn, begun), opponent };
}

function choice<T extends string>(
  fields: URLSearchParams,
  field: (typeof FIELDS)[number],
  values: readonly T[],
): T | undefined {
  const value = fields.get(field);
  if (value === null) return undefined;
  const lowered = value.toLowerCase();
  if (isOneOf(values, lowered)) return lowered;
  const text = quote(value);
  throw new LinkError({ kind: 'value', field, text }, `${field} is one of ${values.join(', ')}, not ${text}`);
}

function rulesOf(fields: URLSearchParams): Rules {
  const limit = fields.get('limit') ?? String(STANDARD_RULES.drawLimit);
  if (!/^\d{1,9}$/.test(limit)) {
    const text = quote(limit);
    throw new LinkError({ kind: 'value', field: 'limit', text }, `limit is a whole number, not ${text}`);
  }
  return makeRules({
    variant: choice(fields, 'variant', VARIANT_NAMES),
    flying: choice(fields, 'flying', ['on', 'off']) !== 'off',
    drawLimit: Number(limit),
  });
}

function setUp(rules: Rules, position: string | null): Game {
  try {
    return Game.begin(rules, position === null ? undefined : parsePosition(position));
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    throw new LinkError({ kind: 'position', code: error.code, text: quote(position) }, error.message);
  }
}

function playLinkedTurn(game: Game, turn: string): Game {
  try {
    return game.play(parseTurn(turn), { pastDraw: true });
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    const number = game.turnCount + 1;
    const text = quote(turn);
    const message = `turn ${number}, ${text}: ${error.message}`;
    throw new LinkError({ kind: 'turn', code: error.code, number, text }, message);
  }
}
