import { capturable, millPoints, neighbours } from './board.ts';
import { DokuzTasError } from './error.ts';
import { decodeTurn, generateTurns, MOST_TURNS } from './generator.ts';
import { has, setOf } from './points.ts';
import { emptyPoints, lineWinner, mayFly, stonesLeft } from './position.ts';
import { boardOf, FEWEST_STONES, hasCaptures, VARIANTS } from './variants.ts';
import {
  isOneOf,
  opponentOf,
  POINT_NAMES,
  type PointSet,
  type Position,
  type Rules,
  SIDES,
  type Turn,
} from './vocabulary.ts';

const FAULT_MESSAGES = {
  'malformed-turn': () => 'a turn is an object whose from, to and take are points, with null for none',
  'unknown-point': () => 'this board has no such point',
  'game-over': () => 'the game is over',
  'must-place': () => 'no stone may move while there are stones in hand',
  'hand-empty': () => 'there is no stone in hand to place',
  'not-own-stone': ({ from }) => `the side to move has no stone on ${from}`,
  occupied: ({ to }) => `${to} is occupied`,
  'not-adjacent': ({ from, to }) => `${to} is not next to ${from} along a line`,
  'capture-missing': ({ to }) => `${to} closes a mill, so a stone must be taken`,
  'no-mill': ({ to }) => `${to} closes no mill, so no stone may be taken`,
  'no-captures': () => 'no stone is ever taken in this game',
  'not-enemy-stone': ({ take }) => `the opponent has no stone on ${take}`,
  'protected-stone': ({ take }) => `${take} stands in a mill, which protects it`,
} satisfies Record<string, (turn: Turn) => string>;

export type TurnFault = keyof typeof FAULT_MESSAGES;

export function illegalTurn(fault: TurnFault, turn: Turn): DokuzTasError<TurnFault> {
  return new DokuzTasError(fault, FAULT_MESSAGES[fault](turn));
}

const codes = new Int32Array(MOST_TURNS);

function hasLoser(rules: Rules, position: Position): boolean {
  return (
    lineWinner(rules, position) !== undefined ||
    SIDES.some((side) => stonesLeft(position, side) < FEWEST_STONES)
  );
}

/** The turns that the position allows, draw rules aside. */
export function legalTurns(rules: Rules, position: Position): Turn[] {
  return Array.from(codes.subarray(0, fillCodes(rules, position)), decodeTurn);
}

export function hasLegalTurn(rules: Rules, position: Position): boolean {
  return fillCodes(rules, position) > 0;
}

function fillCodes(rules: Rules, position: Position): number {
  if (hasLoser(rules, position)) return 0;
  const { stones, hand, mover } = position;
  const variant = VARIANTS[rules.variant];
  const enemy = stones[opponentOf(mover)];
  return generateTurns(variant, rules, stones[mover], enemy, hand[mover], emptyPoints(position), codes, 0);
}

/** Those of one side's stones that a mill may take. */
export function preyIn(rules: Rules, stones: PointSet): PointSet {
  return capturable(boardOf(rules), stones, rules.mills);
}

export function sameTurn(a: Turn, b: Turn): boolean {
  return a.from === b.from && a.to === b.to && a.take === b.take;
}

/** Why the position does not allow a turn, draw rules aside; `null` if it does. */
export function faultOf(rules: Rules, position: Position, turn: Turn): TurnFault | null {
  if (!isWellFormed(turn)) return 'malformed-turn';
  const named = setOf(turn.to, turn.from ?? turn.to, turn.take ?? turn.to);
  if (named & ~boardOf(rules).all) return 'unknown-point';
  if (hasLoser(rules, position)) return 'game-over';
  return moveFault(rules, position, turn) ?? captureFault(rules, position, turn);
}

function isWellFormed(turn: Turn): boolean {
  return (
    isOneOf(POINT_NAMES, turn?.to) &&
    [turn.from, turn.take].every((end) => end === null || isOneOf(POINT_NAMES, end))
  );
}

function moveFault(rules: Rules, position: Position, { from, to }: Turn): TurnFault | null {
  const { stones, hand, mover } = position;
  if (!from && hand[mover] === 0) return 'hand-empty';
  if (from && hand[mover] > 0 && !VARIANTS[rules.variant].movesWhilePlacing) return 'must-place';
  if (from && !has(stones[mover], from)) return 'not-own-stone';
  if (!has(emptyPoints(position), to)) return 'occupied';
  const reaches = !from || mayFly(rules, position, mover) || has(neighbours(boardOf(rules), setOf(from)), to);
  return reaches ? null : 'not-adjacent';
}

function captureFault(rules: Rules, { stones, mover }: Position, { from, to, take }: Turn): TurnFault | null {
  if (!hasCaptures(rules)) return take && 'no-captures';
  const board = boardOf(rules);
  const enemy = stones[opponentOf(mover)];
  const closesMill = has(millPoints(board, stones[mover] ^ (from ? setOf(from) : 0)), to);
  const prey = preyIn(rules, enemy);
  if (!take) return closesMill && prey !== 0 ? 'capture-missing' : null;
  if (!closesMill) return 'no-mill';
  if (!has(enemy, take)) return 'not-enemy-stone';
  return has(prey, take) ? null : 'protected-stone';
}
