import { pointsOf, setOf } from '../rules/points.ts';
import { positionAfter } from '../rules/position.ts';
import { closedBy, forkBy, type Tactic, threatsOf } from '../rules/tactics.ts';
import { legalTurns } from '../rules/turns.ts';
import type { PointSet, Position, Rules, Side, Turn } from '../rules/vocabulary.ts';

// Like a tactic, each pattern is the set of points that make it up, and is empty where the board does not show it.

/** The points from which a side could make a fork without a capture, if it were to move. */
export function forkPoints(rules: Rules, position: Position, side: Side): PointSet {
  const toMove = { ...position, mover: side };
  const forks = legalTurns(rules, toMove).filter((turn) => !turn.take && forkBy(rules, toMove, turn));
  return setOf(...forks.map(({ to }) => to));
}

/** How far into an expected line something still counts as a reason. */
const TURNS_FORESEEN = 6;

/** The mill with which the side to move first gets a stone ahead in a line, and stays ahead. */
export function stoneWonIn(rules: Rules, position: Position, line: readonly Turn[]): PointSet {
  let [at, lead, mill] = [position, 0, 0];
  for (const turn of line.slice(0, TURNS_FORESEEN)) {
    if (turn.take) lead += at.mover === position.mover ? 1 : -1;
    mill = lead > 0 ? mill || closedBy(rules, at, turn) : 0;
    at = positionAfter(at, turn);
  }
  const paidBack = lead === 1 && at.mover !== position.mover && threatsOf(rules, at) !== 0;
  return paidBack ? 0 : mill;
}

/** The first such pattern that the side to move makes in a line. */
export function patternIn(
  rules: Rules,
  position: Position,
  line: readonly Turn[],
  pattern: Tactic,
): PointSet {
  let at = position;
  for (const turn of line.slice(0, TURNS_FORESEEN)) {
    const found = at.mover === position.mover && pattern(rules, at, turn);
    if (found) return found;
    at = positionAfter(at, turn);
  }
  return 0;
}

/** The first kind whose pattern is on the board, with its points. */
export function firstFound<Kind extends string>(patterns: Record<Kind, () => PointSet | false>) {
  for (const kind in patterns) {
    const set = patterns[kind]();
    if (set) return { kind: kind as Kind, points: pointsOf(set) };
  }
  return null;
}
