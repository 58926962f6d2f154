import type { Game } from '../rules/game.ts';
import { setOf } from '../rules/points.ts';
import { mayFly } from '../rules/position.ts';
import {
  blockedBy,
  cannotStopMill,
  capturesOf,
  closedBy,
  forkBy,
  openMills,
  reopenedBy,
  runningMillBy,
  shutInBy,
  type Tactic,
  threatsOf,
} from '../rules/tactics.ts';
import { faultOf } from '../rules/turns.ts';
import type { Point, PointSet, Position, Rules, Turn } from '../rules/vocabulary.ts';
import { firstFound, forkPoints, patternIn, stoneWonIn } from './patterns.ts';

export type MeritKind =
  | 'wins'
  | 'running-mill'
  | 'closes-mill'
  | 'forks'
  | 'blocks-mill'
  | 'opens-mill'
  | 'shuts-in'
  | 'prevents-fork'
  | 'wins-stone'
  | 'threatens-mill';

export type FaultKind =
  | 'misses-win'
  | 'wrong-stone'
  | 'early-flight'
  | 'allows-mill'
  | 'allows-running-mill'
  | 'allows-fork'
  | 'misses-mill'
  | 'gets-shut-in'
  | 'loses-stone'
  | 'fork-follows'
  | 'shut-in-follows';

/** Something that is true of a turn, and the points that show it. */
export interface Reason<Kind> {
  readonly kind: Kind;
  readonly points: readonly Point[];
}

/** A turn with the turns that are expected to follow it. */
export interface Plan {
  readonly turn: Turn;
  readonly line: readonly Turn[];
}

/** The plainest thing that speaks for a turn, or `null`. */
export function meritOf(game: Game, { turn, line }: Plan): Reason<MeritKind> | null {
  const { rules, position } = game;
  const { outcome, position: after } = game.play(turn);
  const closes = () => closedBy(rules, position, turn);
  if (outcome) {
    const wins = () => outcome.winner !== null && (closes() || after.stones[after.mover]);
    return firstFound({ wins, 'closes-mill': closes });
  }
  const threats = openMills(rules, after, position.mover);
  const safe = !threatsOf(rules, after);
  return firstFound<Exclude<MeritKind, 'wins'>>({
    'closes-mill': closes,
    'running-mill': () => runningMillBy(rules, position, turn),
    forks: () => forkBy(rules, position, turn),
    'blocks-mill': () => blockedBy(rules, position, turn),
    'opens-mill': () => cannotStopMill(rules, after) && reopenedBy(rules, position, turn),
    'shuts-in': () => shutInBy(rules, position, turn),
    'prevents-fork': () => safe && !threats && preventedForks(rules, position, after),
    'wins-stone': () => stoneWonIn(rules, position, [turn, ...line]),
    'threatens-mill': () => safe && !openMills(rules, position) && threats,
  });
}

/** What is wrong with a turn and is not wrong with a better one, or `null`. */
export function faultIn(game: Game, played: Plan, better: Plan): Reason<FaultKind> | null {
  const { rules, position } = game;
  const { turn, line } = played;
  const [after, instead] = [game.play(turn), game.play(better.turn)];
  if (after.outcome?.winner) return null;
  const enemy = after.position.mover;
  const [answer] = line;
  const sameMove = turn.from === better.turn.from && turn.to === better.turn.to;
  /** What the expected answer does, unless it would do so after the better turn too. */
  const allowed = (pattern: Tactic) => {
    if (!answer) return 0;
    const anyway = !faultOf(rules, instead.position, answer) && pattern(rules, instead.position, answer);
    return !anyway && pattern(rules, after.position, answer);
  };
  const follows = (pattern: Tactic) =>
    !patternIn(rules, instead.position, better.line, pattern) &&
    patternIn(rules, after.position, line, pattern);
  return firstFound<FaultKind>({
    'misses-win': () => Boolean(instead.outcome?.winner) && setOf(better.turn.to),
    'wrong-stone': () => sameMove && better.turn.take !== null && setOf(better.turn.take),
    'early-flight': () =>
      mayFly(rules, after.position, enemy) &&
      !mayFly(rules, instead.position, enemy) &&
      after.position.stones[enemy],
    'allows-mill': () =>
      !capturesOf(rules, instead.position).some(({ to }) => to === answer?.to) && allowed(closedBy),
    'allows-running-mill': () => allowed(runningMillBy),
    'allows-fork': () => allowed(forkBy),
    'misses-mill': () => !turn.take && closedBy(rules, position, better.turn),
    'gets-shut-in': () => allowed(shutInBy),
    'loses-stone': () =>
      !turn.take &&
      !stoneWonIn(rules, instead.position, better.line) &&
      stoneWonIn(rules, after.position, line),
    'fork-follows': () => follows(forkBy),
    'shut-in-follows': () => follows(shutInBy),
  });
}

function preventedForks(rules: Rules, position: Position, after: Position): PointSet {
  return forkPoints(rules, after, after.mover) ? 0 : forkPoints(rules, position, after.mover);
}
