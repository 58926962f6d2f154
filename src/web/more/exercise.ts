import type { Game } from '../../rules/game.ts';
import { sameTurn } from '../../rules/turns.ts';
import type { Point, Turn } from '../../rules/vocabulary.ts';
import { answer, availableTurns, type Flow, flowOf } from '../play/flow.ts';
import { linkedMatch } from '../play/match.ts';
import { type Scene, sceneOf } from '../play/scene.ts';

/** A position with known answers: a puzzle, or a part of a lesson. */
export interface Exercise {
  readonly start: Game;
  rightTurns(game: Game): Turn[];
  /** The opponent's answer to a right turn; `null` once the exercise is solved. */
  reply(game: Game): Turn | null;
}

/** One go at an exercise. A `right` or `wrong` turn stands for a moment, until `settled` moves on. */
export interface Attempt {
  readonly exercise: Exercise;
  readonly flow: Flow;
  readonly stage: 'asking' | 'right' | 'wrong' | 'solved';
  /** What was wrong with the last try at this step. */
  readonly miss: 'move' | 'capture' | null;
  /** How often a hint was asked for at this step. */
  readonly hints: number;
  /** Whether any turn was played for the player. */
  readonly revealed: boolean;
}

export function begin(exercise: Exercise): Attempt {
  // The level is never asked. It only keeps the player's hands off the other side's stones.
  const flow = flowOf(linkedMatch(exercise.start, 'master'), 'viewed');
  return { exercise, flow, stage: 'asking', miss: null, hints: 0, revealed: false };
}

export function acted(before: Attempt, step: (flow: Flow) => Flow): Attempt {
  // Whoever knows better at once need not wait for the wrong turn to go.
  const attempt = before.stage === 'wrong' ? settled(before) : before;
  if (attempt.stage !== 'asking') return attempt;
  const asked = attempt.flow.match.game;
  const flow = step(attempt.flow);
  const { game } = flow.match;
  const turn = game !== asked && game.lastTurn;
  if (!turn) return { ...attempt, flow };
  const right = attempt.exercise.rightTurns(asked);
  if (right.some((other) => sameTurn(other, turn))) {
    return {
      ...attempt,
      flow,
      stage: attempt.exercise.reply(game) ? 'right' : 'solved',
      miss: null,
      hints: 0,
    };
  }
  const rightMove = right.some(({ from, to }) => from === turn.from && to === turn.to);
  return { ...attempt, flow, stage: 'wrong', miss: rightMove ? 'capture' : 'move' };
}

/** Takes back a wrong turn, or answers a right one. */
export function settled(attempt: Attempt): Attempt {
  const { exercise, flow, stage } = attempt;
  const { game } = flow.match;
  if (stage === 'wrong' && game.previous) {
    return { ...attempt, stage: 'asking', flow: flowOf({ ...flow.match, game: game.previous }, 'undone') };
  }
  const reply = stage === 'right' && exercise.reply(game);
  return reply ? { ...attempt, stage: 'asking', flow: answer(flow, reply) } : attempt;
}

/** Also lets go of a stone or an open capture, unless a right turn goes on from there. */
export function hinted(before: Attempt): Attempt {
  const attempt = settled(before);
  if (attempt.stage !== 'asking') return attempt;
  const { match } = attempt.flow;
  const flow = flowOf({ ...match, open: openTurns(attempt).length > 0 ? match.open : null }, 'viewed');
  return { ...attempt, flow, miss: null, hints: attempt.hints + 1 };
}

export function revealed(before: Attempt): Attempt {
  const attempt = settled(before);
  if (attempt.stage !== 'asking') return attempt;
  const [turn] = attempt.exercise.rightTurns(attempt.flow.match.game);
  return acted({ ...attempt, revealed: true }, (flow) => answer(flow, turn));
}

/** How many of the player's turns are behind. */
export function stepOf({ exercise, flow }: Attempt): number {
  return Math.max(0, flow.match.game.turnCount - exercise.start.turnCount) >> 1;
}

/** The scene with only the next tap of a right turn marked, and those points. */
export function pointingScene(attempt: Attempt): { scene: Scene; points: Point[] } {
  const scene = sceneOf(attempt.flow);
  const { selected } = attempt.flow;
  const turns = openTurns(attempt).filter(({ from }) => !selected || from === selected);
  if (turns.length === 0) return { scene, points: [] };
  const { marks } = scene;
  const used = (points: readonly Point[], part: keyof Turn) =>
    points.filter((point) => turns.some((turn) => turn[part] === point));
  const [movable, targets, takeable] = [
    used(marks.movable, 'from'),
    used(marks.targets, 'to'),
    used(marks.takeable, 'take'),
  ];
  const points = [...takeable, ...targets, ...(selected ? [] : movable)];
  return { scene: { ...scene, marks: { ...marks, movable, targets, takeable } }, points };
}

/** The right turns that can still be finished. */
function openTurns({ exercise, flow }: Attempt): Turn[] {
  const available = availableTurns(flow);
  if (available.length === 0) return [];
  return exercise
    .rightTurns(flow.match.game)
    .filter((turn) => available.some((other) => sameTurn(turn, other)));
}
