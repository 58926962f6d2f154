import type { Game } from '../rules/game.ts';
import { setOf } from '../rules/points.ts';
import { mayFly } from '../rules/position.ts';
import {
  blockedBy,
  cannotStopMill,
  closedBy,
  forkBy,
  openMills,
  reopenedBy,
  runningMillBy,
  threatsOf,
} from '../rules/tactics.ts';
import type { PointSet, Position, Rules } from '../rules/vocabulary.ts';
import { Course, type Plan } from './course.ts';
import { crampBy, crossingsAmong, firstFound, forkPoints, zugzwangBy } from './patterns.ts';
import type { MeritKind, Reason } from './reasons.ts';

/** The plainest thing that speaks for a turn, or `null`. */
export function meritOf(game: Game, plan: Plan): Reason<MeritKind> | null {
  const { rules, position } = game;
  const { turn } = plan;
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
    zugzwang: () => zugzwangBy(rules, position, turn),
    'shuts-in': () => crampBy(rules, position, turn),
    'prevents-fork': () => safe && !threats && preventedForks(rules, position, after),
    'wins-stone': () => new Course(rules, position, plan).stoneWon(position.mover),
    'threatens-mill': () => safe && !openMills(rules, position) && threats,
    'takes-crossing': () =>
      safe && !mayFly(rules, position, position.mover) && crossingsAmong(rules, setOf(turn.to)),
  });
}

function preventedForks(rules: Rules, position: Position, after: Position): PointSet {
  return forkPoints(rules, after, after.mover) ? 0 : forkPoints(rules, position, after.mover);
}
