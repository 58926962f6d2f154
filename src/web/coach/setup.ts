import { inMills } from '../../rules/board.ts';
import { count, has, setOf } from '../../rules/points.ts';
import { stoneAt, stonesLeft } from '../../rules/position.ts';
import { FEWEST_STONES, VARIANTS } from '../../rules/variants.ts';
import {
  opponentOf,
  type Point,
  type Position,
  type Rules,
  SIDES,
  type Side,
} from '../../rules/vocabulary.ts';

export type SetupFaultKind =
  'too-many' | 'too-few' | 'hands' | 'mill-without-capture' | 'capture-without-mill';

export interface SetupFault {
  readonly kind: SetupFaultKind;
  /** The side that the fault is about; for the hands, the side to move. */
  readonly side: Side;
}

/** Puts a stone on a point, from the hand if its side has no other left, or takes that same stone off. */
export function toggled(rules: Rules, position: Position, side: Side, point: Point): Position {
  const { stones, hand } = position;
  const enemy = opponentOf(side);
  const fromHand =
    !has(stones[side], point) &&
    hand[side] > 0 &&
    stonesLeft(position, side) >= VARIANTS[rules.variant].stones;
  return {
    ...position,
    stones: { ...stones, [side]: stones[side] ^ setOf(point), [enemy]: stones[enemy] & ~setOf(point) },
    hand: { ...hand, [side]: hand[side] - Number(fromHand) },
  };
}

/** Gives a point that content, whatever it held. */
export function filled(rules: Rules, position: Position, content: Side | 'none', point: Point): Position {
  const held = stoneAt(position, point);
  const side = content === 'none' ? held : content !== held && content;
  return side ? toggled(rules, position, side, point) : position;
}

/** The first sign that no game can go on from a position or have led to it. */
export function setupFault(rules: Rules, position: Position): SetupFault | null {
  const { board, stones: most, movesWhilePlacing } = VARIANTS[rules.variant];
  const { stones, hand, mover } = position;
  const lost = (side: Side) => most - stonesLeft(position, side);
  const hasMill = (side: Side) => inMills(board, stones[side]) !== 0;
  const faults: Record<SetupFaultKind, (side: Side) => boolean> = {
    'too-many': (side) => lost(side) < 0,
    'too-few': (side) => stonesLeft(position, side) < FEWEST_STONES,
    hands: (side) =>
      side === mover &&
      !movesWhilePlacing &&
      hand.white + hand.black > 0 &&
      hand.black - hand.white !== (mover === 'black' ? 1 : 0),
    'mill-without-capture': (side) => hasMill(side) && lost(opponentOf(side)) === 0,
    // While stones are still placed, a mill stays on the board unless one of its stones is taken.
    'capture-without-mill': (side) =>
      !movesWhilePlacing &&
      hand.black > 0 &&
      lost(opponentOf(side)) > 0 &&
      (count(stones[side]) + lost(side) < FEWEST_STONES || (lost(side) === 0 && !hasMill(side))),
  };
  for (const kind of Object.keys(faults) as SetupFaultKind[]) {
    const side = SIDES.find(faults[kind]);
    if (side) return { kind, side };
  }
  return null;
}
