import { positionAfter } from '../../rules/position.ts';
import { legalTurns } from '../../rules/turns.ts';
import type { Point, Position, Rules, Side, Turn } from '../../rules/vocabulary.ts';

/** The points at which a side could close a mill if it were to move. */
export function threatsOf(rules: Rules, position: Position, side: Side): Point[] {
  const captures = legalTurns(rules, { ...position, mover: side }).filter((turn) => turn.take);
  return [...new Set(captures.map((turn) => turn.to))];
}

export function threatsAfter(rules: Rules, position: Position, turn: Turn, side: Side): Point[] {
  return threatsOf(rules, positionAfter(position, turn), side);
}
