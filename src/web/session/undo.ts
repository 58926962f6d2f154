import { endingOf } from '../../rules/ending.ts';
import { Game } from '../../rules/game.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import { openMoveIn, type Session } from './session.ts';

type Moment = Pick<Session, 'game' | 'redo'>;

/** Past any draw by repetition or by the limit, since a record may have been played without those rules. */
export function replayed(game: Game, turns: readonly Turn[]): Game {
  return turns.reduce((before, turn) => before.play(turn, { pastDraw: true }), game);
}

/** The game before the last thing that a person here did; `null` if there is none. */
export function undone(session: Session): Moment | null {
  const { game, players } = session;
  const redo = [...session.redo];
  if (openMoveIn(session)) return { game, redo };
  // The time would still be up.
  if (game.outcome?.reason === 'time') return null;
  if (endingOf(game)) return { game: replayed(Game.begin(game.rules, game.start), game.turns), redo };
  for (let later = game; later.previous && later.lastTurn; later = later.previous) {
    redo.unshift(later.lastTurn);
    if (players[later.previous.position.mover].kind === 'local') return { game: later.previous, redo };
  }
  return null;
}

/** The game with a turn played again, and the other player's answer to it; `null` if there is none. */
export function redone({ game, redo, players }: Session): Moment | null {
  if (redo.length === 0) return null;
  const once = replayed(game, redo.slice(0, 1));
  const turns = players[once.position.mover].kind === 'local' ? 1 : 2;
  return { game: replayed(once, redo.slice(1, turns)), redo: redo.slice(turns) };
}
