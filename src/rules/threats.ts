// Apart from the other tactics, because the page's first computer needs only these.

import { setOf } from './points.ts';
import { lineWinner, positionAfter } from './position.ts';
import { legalTurns } from './turns.ts';
import { hasCaptures } from './variants.ts';
import type { PointSet, Position, Rules, Side, Turn } from './vocabulary.ts';

/** The turns with which a side could close a mill that counts, if it were to move: one that takes a stone, or wins. */
export function scoringTurns(rules: Rules, position: Position, side: Side = position.mover): Turn[] {
  const toMove = { ...position, mover: side };
  return legalTurns(rules, toMove).filter((turn) =>
    hasCaptures(rules) ? turn.take : lineWinner(rules, positionAfter(toMove, turn)),
  );
}

/** A side's threats: the empty points at which it could close a mill, if it were to move. */
export function threatsOf(rules: Rules, position: Position, side: Side = position.mover): PointSet {
  return scoringTurns(rules, position, side).reduce((set, { to }) => set | setOf(to), 0);
}
