// Apart from the other tactics, because the page's first computer needs only these.

import { setOf } from './points.ts';
import { legalTurns } from './turns.ts';
import type { PointSet, Position, Rules, Side, Turn } from './vocabulary.ts';

/** The turns with which a side could close a mill and take a stone, if it were to move. */
export function capturesOf(rules: Rules, position: Position, side: Side = position.mover): Turn[] {
  return legalTurns(rules, { ...position, mover: side }).filter(({ take }) => take);
}

/** A side's threats: the empty points at which it could close a mill, if it were to move. */
export function threatsOf(rules: Rules, position: Position, side: Side = position.mover): PointSet {
  return capturesOf(rules, position, side).reduce((set, { to }) => set | setOf(to), 0);
}
