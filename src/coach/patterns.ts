import { inMills, type Line, millsAt, neighbours } from '../rules/board.ts';
import { count, has, pointsOf, setOf } from '../rules/points.ts';
import { emptyPoints, mayFly, positionAfter } from '../rules/position.ts';
import { legalTurns } from '../rules/turns.ts';
import { boardOf } from '../rules/variants.ts';
import {
  opponentOf,
  type PointSet,
  type Position,
  type Rules,
  type Side,
  type Turn,
} from '../rules/vocabulary.ts';

// Each pattern is the set of points that make it up, and is empty where the board does not show it.

/** A few stones with no way out matter once the hands are all but empty, and little else can move. */
const HAND_THAT_FEELS_CRAMPED = 3;
const FEW_FREE_STONES = 2;

export function pointsOfLines(lines: readonly Line[]): PointSet {
  return setOf(...lines.flat());
}

/** The same stones, as if the side to move had passed. */
export function passed(position: Position): Position {
  return { ...position, mover: opponentOf(position.mover) };
}

/** The mills that a turn closes. */
export function closedBy(rules: Rules, position: Position, turn: Turn): PointSet {
  const stones = positionAfter(position, turn).stones[position.mover];
  return pointsOfLines(millsAt(boardOf(rules), stones, turn.to));
}

export function capturesIn(rules: Rules, position: Position): Turn[] {
  return legalTurns(rules, position).filter(({ take }) => take);
}

/** The mills that the side to move can close. */
export function openMills(rules: Rules, position: Position): PointSet {
  return capturesIn(rules, position).reduce((set, turn) => set | closedBy(rules, position, turn), 0);
}

/** Whether the side to move has turns, and after each of them its opponent can take a stone. */
export function cannotStopMill(rules: Rules, position: Position): boolean {
  const answers = legalTurns(rules, position);
  return (
    answers.length > 0 && answers.every((turn) => capturesIn(rules, positionAfter(position, turn)).length > 0)
  );
}

/** The open mills after a turn that makes them two or more, on different points, with no answer to all. */
export function forkBy(rules: Rules, position: Position, turn: Turn): PointSet {
  const after = positionAfter(position, turn);
  const [before, threats] = [position, passed(after)].map((at) => openMills(rules, at));
  const isNew = (threats & ~before) !== 0;
  return isNew && count(threats & emptyPoints(after)) > 1 && cannotStopMill(rules, after) ? threats : 0;
}

/** The points from which the side to move can make a fork without a capture. */
export function forkPoints(rules: Rules, position: Position): PointSet {
  const forks = legalTurns(rules, position).filter((turn) => !turn.take && forkBy(rules, position, turn));
  return setOf(...forks.map(({ to }) => to));
}

/** Two mills that one stone closes in turn, by sliding back and forth. */
function runningMills(rules: Rules, position: Position): PointSet {
  const board = boardOf(rules);
  const stones = position.stones[position.mover];
  return capturesIn(rules, position).reduce((set, turn) => {
    const { from, to } = turn;
    if (!from || !has(inMills(board, stones), from) || !has(neighbours(board, setOf(from)), to)) return set;
    return set | pointsOfLines(millsAt(board, stones, from)) | closedBy(rules, position, turn);
  }, 0);
}

/** The running mill that a turn sets up, where there was none. */
export function runningMillBy(rules: Rules, position: Position, turn: Turn): PointSet {
  if (runningMills(rules, position)) return 0;
  return runningMills(rules, passed(positionAfter(position, turn)));
}

/** A side's stones that have no empty neighbour. */
function stuckStones(rules: Rules, position: Position, side: Side): PointSet {
  return position.stones[side] & ~neighbours(boardOf(rules), emptyPoints(position));
}

/** The enemy stones that a turn shuts in, where that leaves their side short of moves. */
export function shutInBy(rules: Rules, position: Position, turn: Turn): PointSet {
  const after = positionAfter(position, turn);
  const enemy = after.mover;
  if (mayFly(rules, after, enemy) || after.hand[enemy] > HAND_THAT_FEELS_CRAMPED) return 0;
  const stuck = stuckStones(rules, after, enemy);
  const newly = stuck & ~stuckStones(rules, position, enemy);
  return count(newly) > 1 || count(after.stones[enemy] & ~stuck) <= FEW_FREE_STONES ? newly : 0;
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
  const paidBack = lead === 1 && at.mover !== position.mover && capturesIn(rules, at).length > 0;
  return paidBack ? 0 : mill;
}

/** The first such pattern that the side to move makes in a line. */
export function patternIn(
  rules: Rules,
  position: Position,
  line: readonly Turn[],
  pattern: typeof forkBy,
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
