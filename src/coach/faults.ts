import { neighbours } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { count, has, setOf } from '../rules/points.ts';
import { mayFly } from '../rules/position.ts';
import {
  blockedBy,
  closedBy,
  forkBy,
  millsThrough,
  runningMillBy,
  stuckStones,
  type Tactic,
  threatsOf,
} from '../rules/tactics.ts';
import { boardOf } from '../rules/variants.ts';
import { opponentOf, type PointSet, type Position, type Rules, type Side } from '../rules/vocabulary.ts';
import { Course, type Plan } from './course.ts';
import {
  captureBy,
  crampBy,
  crossingsAmong,
  firstFound,
  slidesOf,
  sureMillBy,
  threatBy,
  zugzwangBy,
} from './patterns.ts';
import type { FaultKind, Reason } from './reasons.ts';

/** The two turns that are compared, each with its line. */
interface Choice {
  readonly rules: Rules;
  readonly own: Side;
  readonly enemy: Side;
  readonly played: Course;
  readonly better: Course;
}

/** A mill that cannot be stopped is a cause while it is this near. Further off, it is only the cost of another. */
const TURNS_OF_COMBINATION = 5;

/** With so few placements left, where the stones will stand at the end can be foreseen. */
const LAST_PLACEMENTS = 6;

/** What is wrong with a turn and is not wrong with a better one, or `null`. The plainest fault comes first. */
export function faultIn(game: Game, plan: Plan, other: Plan): Reason<FaultKind> | null {
  const { rules, position } = game;
  const [after, instead] = [game.play(plan.turn), game.play(other.turn)];
  if (after.outcome?.winner) return null;
  if (instead.outcome?.winner) return { kind: 'misses-win', points: [other.turn.to] };
  if (after.outcome) return instead.outcome ? null : { kind: 'ends-in-draw', points: [plan.turn.to] };
  const [played, better] = [new Course(rules, position, plan), new Course(rules, position, other)];
  const choice = { rules, own: position.mover, enemy: opponentOf(position.mover), played, better };
  return faultAtOnce(choice) ?? faultInLine(choice) ?? faultOfPlacement(choice);
}

/** What the turn itself does, or the answer to it. */
function faultAtOnce(choice: Choice): Reason<FaultKind> | null {
  const { rules, own, enemy, played, better } = choice;
  const [{ from, to, take }, other] = [played.turns[0], better.turns[0]];
  const [after, instead] = [played.positions[1], better.positions[1]];
  /** What the expected answer does, and no answer to the better turn could. */
  const allowed = (tactic: Tactic) =>
    played.at(1, tactic) !== 0 && !better.allows(tactic) && played.at(1, tactic);
  const missed = (tactic: Tactic) => !played.at(0, tactic) && better.at(0, tactic);
  const isLastStone = after.hand[own] === 0 && after.hand[enemy] === 1 && !played.turns[1]?.from;
  return firstFound({
    'wrong-stone': () => from === other.from && to === other.to && other.take !== null && setOf(other.take),
    'wrong-mill': () => take !== null && other.take !== null && to !== other.to && better.at(0, closedBy),
    'early-flight': () =>
      mayFly(rules, after, enemy) && !mayFly(rules, instead, enemy) && after.stones[enemy],
    'tied-stone': () => tiedStone(choice),
    'wrong-mover': () => to === other.to && from !== null && other.from !== null && setOf(other.from),
    'allows-mill': () => allowed(captureBy),
    'wrong-block': () => wrongBlock(choice),
    'mill-blocked': () => millBlocked(choice),
    'last-stone': () => isLastStone && (allowed(sureMillBy) || allowed(crampBy)),
    'allows-running-mill': () => allowed(runningMillBy),
    'allows-fork': () => allowed(forkBy),
    'allows-sure-mill': () => allowed(sureMillBy),
    'misses-mill': () => !played.at(0, closedBy) && better.at(0, captureBy),
    'early-mill': () => !better.at(0, closedBy) && played.at(0, captureBy),
    'misses-running-mill': () => missed(runningMillBy),
    'misses-fork': () => missed(forkBy),
    'misses-sure-mill': () => !take && missed(sureMillBy),
    'gets-shut-in': () => allowed(crampBy),
  });
}

/** What happens in one line and not in the other. */
function faultInLine(choice: Choice): Reason<FaultKind> | null {
  const { rules, own, enemy, played, better } = choice;
  // What the answer itself does has been looked at, and failed because the better turn allows it too.
  const follows = (tactic: Tactic, turns?: number) =>
    !played.at(1, tactic) && !better.first(enemy, tactic) && played.first(enemy, tactic, turns);
  const missed = (tactic: Tactic, turns?: number) =>
    !played.first(own, tactic) && better.first(own, tactic, turns);
  return firstFound({
    zugzwang: () => !better.first(enemy, zugzwangBy) && played.first(enemy, zugzwangBy),
    'allows-forcing': () => !better.forcing(enemy) && played.forcing(enemy),
    'misses-forcing': () => !played.forcing(own) && better.forcing(own),
    'gives-crossing': () => crossingsAmong(rules, pointsGiven(choice, 2)),
    'shut-in-follows': () => follows(crampBy),
    'misses-shut-in': () => missed(crampBy),
    'allows-running-mill': () => follows(runningMillBy),
    'fork-follows': () => follows(forkBy),
    'misses-running-mill': () => missed(runningMillBy),
    'misses-fork': () => missed(forkBy),
    'frees-mill': () => !better.reclosed(enemy) && played.reclosed(enemy),
    'misses-reopening': () => !played.reclosed(own) && better.reclosed(own),
    'allows-sure-mill': () => follows(sureMillBy, TURNS_OF_COMBINATION),
    'misses-sure-mill': () => missed(sureMillBy, TURNS_OF_COMBINATION),
  });
}

/** Where the stones come to stand, and how much room they have. */
function faultOfPlacement(choice: Choice): Reason<FaultKind> | null {
  const { rules, own, enemy, played, better } = choice;
  const crossingsIn = ({ positions }: Course) => crossingsAmong(rules, positions[1].stones[own]);
  return firstFound({
    'stuck-stones': () => stuckOnlyIn(rules, played, better, own),
    'frees-stones': () => stuckOnlyIn(rules, better, played, enemy),
    'needless-block': () =>
      !better.turns[0].take &&
      !better.at(0, blockedBy) &&
      has(threatsOf(rules, better.positions[1]), played.turns[0].to) &&
      played.at(0, blockedBy),
    'idle-threat': () =>
      !better.at(0, threatBy) && played.at(0, threatBy) !== 0 && isParried(choice) && played.at(1, blockedBy),
    'wrong-threat': () => wrongThreat(choice),
    'misses-crossing': () =>
      count(crossingsIn(played)) < count(crossingsIn(better)) && crossingsIn(better) & ~crossingsIn(played),
    'gives-point': () => pointsGiven(choice, 1),
  });
}

/** The stone that moved, and the mill that it was holding off: from the mill's third point, or from next to it. */
function tiedStone({ rules, played, better }: Choice): PointSet | false {
  const [{ from }, other] = [played.turns[0], better.turns[0]];
  if (!from || from === other.from || better.allows(captureBy)) return false;
  if (played.turns[1]?.to === from && played.turns[1].take) return played.at(1, closedBy);
  const mill = !played.turns[1]?.take && played.at(3, closedBy);
  if (!mill || better.at(3, closedBy) || !played.at(1, sureMillBy)) return false;
  const gap = played.turns[3].to;
  const wasGuard = gap === from || has(neighbours(boardOf(rules), setOf(from)), gap);
  return wasGuard && mill | setOf(from);
}

/** The mill that is closed in answer, where the better turn leaves only another. */
function wrongBlock({ rules, played, better }: Choice): PointSet | false {
  const answer = played.turns[1];
  return (
    answer !== undefined && !has(threatsOf(rules, better.positions[1]), answer.to) && played.at(1, captureBy)
  );
}

/** The mill that a stone leaves, where the answer steps into the gap. */
function millBlocked({ rules, own, played, better }: Choice): PointSet | false {
  const [{ from }, answer] = played.turns;
  if (!from || answer?.to !== from || from === better.turns[0].from) return false;
  return millsThrough(rules, played.positions[0].stones[own], from);
}

/** The mill that the better turn threatens, where the turn played threatens another one and is blocked. */
function wrongThreat(choice: Choice): PointSet | false {
  const [threat, other] = [choice.played.at(0, threatBy), choice.better.at(0, threatBy)];
  return threat !== 0 && (other & ~threat) !== 0 && isParried(choice) && other;
}

/** Whether the answer leaves no mill to close. */
function isParried({ rules, played }: Choice): boolean {
  return played.positions.length > 2 && !threatsOf(rules, played.positions[2]);
}

/** The points that the opponent takes within so many turns, where the better turn keeps them or takes them. */
function pointsGiven({ rules, own, enemy, played, better }: Choice, turns: 1 | 2): PointSet {
  const kept = better.positions[1].stones[own] & ~played.positions[1].stones[own];
  const taken = setOf(...[1, 3].slice(0, turns).flatMap((index) => played.turns[index]?.to ?? []));
  return mayFly(rules, played.positions[1], enemy) ? 0 : kept & taken;
}

/**
 * A side's stones that cannot slide in one line and can in the other, where that costs it two slides or more: after
 * the answer, or else once the last stone is placed.
 */
function stuckOnlyIn(rules: Rules, one: Course, other: Course, side: Side): PointSet {
  const stuckAt = (here?: Position, there?: Position) => {
    if (!here || !there || mayFly(rules, here, side)) return 0;
    const [stuck, stuckThere] = [stuckStones(rules, here, side), stuckStones(rules, there, side)];
    const slidesLost = slidesOf(rules, there, side) - slidesOf(rules, here, side);
    return count(stuck) > count(stuckThere) && slidesLost >= 2 ? stuck & ~stuckThere : 0;
  };
  const { white, black } = one.positions[0].hand;
  const moments = white + black > 0 && white + black <= LAST_PLACEMENTS ? [2, white + black] : [2];
  return moments.reduce((found, turns) => found || stuckAt(one.positions[turns], other.positions[turns]), 0);
}
