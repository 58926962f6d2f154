import { inMills } from '../../rules/board.ts';
import { DokuzTasError } from '../../rules/error.ts';
import { Game } from '../../rules/game.ts';
import { FIRST_RULES, RULE_ROWS, type RuleOption } from '../../rules/options.ts';
import { has, setOf } from '../../rules/points.ts';
import { preyIn } from '../../rules/turns.ts';
import { boardOf, STANDARD_RULES } from '../../rules/variants.ts';
import {
  isOneOf,
  opponentOf,
  POINTS,
  type Position,
  type Rules,
  VARIANT_NAMES,
  type VariantName,
} from '../../rules/vocabulary.ts';
import { type Fen, fenFields, parseFen } from '../fen.ts';
import { parsePosition } from '../position.ts';
import { RecordError, type RecordErrorCode } from '../record-error.ts';
import type { Tag } from './tag.ts';
import { simplify } from './vocabulary.ts';

const SPELLINGS: Record<VariantName, RegExp> = {
  nine: /^(?:(?:nine|9)(?:mens?morris)?|standard(?:9mm)?|9mm|dokuztas|9tas|mue?hle)$/,
  twelve: /^(?:(?:twelve|12)(?:mens?morris)?|12mm|onikitas|12tas|zwolfermuhle)$/,
  lasker: /^lasker(?:morris|mue?hle)?$/,
  three: /^(?:three|(?:three|3)mens?morris|3mm|uctas|3tas|dreiermue?hle)$/,
  'three-diagonal':
    /^(?:(?:three|(?:three|3)mens?morris|dreiermue?hle)(?:with|mit)?diagonal(?:s|en)?|capraz(?:li)?(?:uc|3)tas|(?:uc|3)tascapraz(?:li)?)$/,
};

/** Sanmill's other variants. */
const UNPLAYABLE =
  /^(?:morabaraba|dooz|russianmill|chamgonu|zhiqi|chengsanqi|dasanqi|mulmulan|nerenchi|elfilja)$/;

const SWITCH_WORDS: [string, RegExp][] = [
  ['on', /^(?:true|yes|1|acik|var|evet|an|ja)$/],
  ['off', /^(?:false|no|0|kapali|yok|hayir|aus|nein)$/],
];

function variantCalled(name: string): VariantName | undefined {
  const letters = simplify(name);
  return VARIANT_NAMES.find((variant) => SPELLINGS[variant].test(letters));
}

export function isVariantName(name: string): boolean {
  return variantCalled(name) !== undefined || UNPLAYABLE.test(simplify(name));
}

/** The tag of that name, in any letter case. One that decides the game must not stand twice with two values. */
export function findTag(tags: Tag[], name: string): Tag | undefined {
  const [first, ...others] = tags.filter(
    (tag) => tag.name.toLowerCase() === name && !/^[\s?]*$/.test(tag.value),
  );
  const rival = others.find((tag) => tag.value !== first.value);
  if (rival) throw tagError('bad-tag', rival, `the tag ${rival.name} stands twice, with different values`);
  return first;
}

/** The rules that the tags name. Sanmill's "Custom" names none. */
export function rulesIn(tags: Tag[]): Partial<Rules> {
  const named = RULE_ROWS.flatMap(([name, option]) => {
    const tag = findTag(tags, option.tag.toLowerCase());
    return tag && !isCustom(tag)
      ? [[name, name === 'variant' ? readVariant(tag) : readRule(tag, option)]]
      : [];
  });
  return Object.fromEntries(named);
}

/** Our own records name a rule unless it is standard, so the caller's defaults must not fill it in. */
export function defaultsFor(named: Partial<Rules>, defaults: Rules): Rules {
  return FIRST_RULES.every((name) => name in named) ? STANDARD_RULES : defaults;
}

/** A link has its own rules, which the tags beside it must not contradict. */
export function checkRules(tags: Tag[], rules: Rules): void {
  const named = rulesIn(tags);
  for (const [name, option] of RULE_ROWS) {
    const tag = findTag(tags, option.tag.toLowerCase());
    if (tag && name in named && named[name] !== rules[name])
      throw tagError('bad-tag', tag, `the link has other rules than the tag ${option.tag}`);
  }
}

export function isCustom({ name, value }: Tag): boolean {
  return /^variant custom$/i.test(`${name} ${value.trim()}`);
}

/** The game before its first turn. `capture` is the point taken by a record that opens with a capture. */
export function beginGame(tags: Tag[], rules: Rules, capture: string | null): Game {
  const tag = findTag(tags, 'fen');
  const setUp = findTag(tags, 'setup');
  if (!tag && setUp?.value === '1') throw tagError('bad-tag', setUp, 'the tag SetUp needs a FEN tag');
  if (!tag) return Game.begin(rules);
  try {
    const { position, capturePending } = parseStart(tag.value);
    if (capture && !capturePending)
      throw new DokuzTasError('no-mill', 'no stone is to be taken in this position');
    return Game.begin(rules, capturePending ? afterCapture(rules, position, capture) : position);
  } catch (error) {
    throw error instanceof DokuzTasError ? tagError(error.code, tag, error.message) : error;
  }
}

/** The move number that a record may start with instead of 1; `null` if its position does not say. */
export function firstNumber(tags: Tag[]): number | null {
  const start = findTag(tags, 'fen')?.value;
  if (start === undefined) return 1;
  return isFen(start) ? Number(fenFields(start).at(-1)) : null;
}

function isFen(text: string): boolean {
  return /^[^ ]*[o@*]/i.test(text.trim());
}

function parseStart(text: string): Fen {
  return isFen(text) ? parseFen(text) : { position: parsePosition(text), capturePending: false };
}

function afterCapture(rules: Rules, position: Position, point: string | null): Position {
  const { stones, mover } = position;
  const waiter = opponentOf(mover);
  if (
    !isOneOf(POINTS, point) ||
    !inMills(boardOf(rules), stones[mover]) ||
    !has(preyIn(rules, stones[waiter]), point)
  ) {
    const message =
      'the position stands between a mill and its capture, so a legal capture such as xd2 must follow';
    throw new DokuzTasError('capture-pending', message);
  }
  return {
    ...position,
    stones: { ...stones, [waiter]: stones[waiter] ^ setOf(point) },
    mover: waiter,
    quietTurns: 0,
  };
}

function readVariant(tag: Tag): VariantName {
  const variant = variantCalled(tag.value);
  if (variant) return variant;
  throw tagError(
    'unsupported-variant',
    tag,
    `this variant cannot be played; the variants are ${VARIANT_NAMES.join(', ')}`,
  );
}

function readRule(tag: Tag, option: RuleOption): Rules[keyof Rules] {
  const text = tag.value.trim();
  const switched = SWITCH_WORDS.find(([, words]) => words.test(simplify(text)))?.[0];
  const value = option.parse(text) ?? option.parse(switched ?? '');
  if (value !== undefined) return value;
  throw tagError('bad-tag', tag, `the tag ${option.tag} is ${option.expected}`);
}

function tagError(code: RecordErrorCode, { line, value }: Tag, message: string): RecordError {
  return new RecordError({ code, message, line, text: value });
}
