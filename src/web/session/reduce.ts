import { type Ending, withEnding } from '../../rules/ending.ts';
import type { Game } from '../../rules/game.ts';
import { stoneAt } from '../../rules/position.ts';
import { faultOf, type TurnFault } from '../../rules/turns.ts';
import type { Point, Turn } from '../../rules/vocabulary.ts';
import {
  availableTurns,
  type Happening,
  isWaiting,
  openMoveIn,
  type Refusal,
  type Session,
  selectedIn,
} from './session.ts';
import { redone, undone } from './undo.ts';

export type Action =
  | { readonly type: 'tap'; readonly point: Point }
  /** The start of a drag: unlike a tap, it never lets go of a selected stone. */
  | { readonly type: 'grab'; readonly point: Point }
  /** The end of a drag. It counts only if the stone is still the selected one. */
  | { readonly type: 'drop'; readonly from: Point; readonly to: Point }
  /** A person's whole turn, whatever is selected. A mill without its capture leaves the capture open. */
  | { readonly type: 'play'; readonly turn: Turn }
  /** A turn from a `TurnSource`. It is dropped unless the game is still the one that was asked about. */
  | { readonly type: 'answer'; readonly turn: Turn; readonly asked: Game }
  /** Lets go of a stone, takes back a move whose capture is open, or returns from an earlier moment. */
  | { readonly type: 'cancel' }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'end'; readonly ending: Ending }
  /** Shows the game after so many turns. */
  | { readonly type: 'view'; readonly turnCount: number };

/** The next state of play, or the same one if nothing happens. */
export function reduce(session: Session, action: Action): Session {
  const { game } = session;
  switch (action.type) {
    case 'tap':
      return tap(session, action.point);
    case 'grab':
      return selectedIn(session) === action.point ? session : tap(session, action.point);
    case 'drop': {
      const { from, to } = action;
      return selectedIn(session) === from && from !== to ? play(session, { from, to, take: null }) : session;
    }
    case 'play':
      return closedToInput(session) ?? play(session, action.turn);
    case 'answer':
      if (action.asked !== game) return session;
      return { ...played(session, action.turn, 'played'), viewed: session.viewed };
    case 'cancel':
      return cancel(session);
    case 'undo':
      return moved(session, undone(session), 'undone');
    case 'redo':
      return moved(session, redone(session), 'redone');
    case 'end':
      return game.outcome
        ? session
        : moved(session, { game: withEnding(game, action.ending), redo: [] }, 'ended');
    case 'view': {
      const viewed = action.turnCount < game.turnCount ? game.history[Math.max(0, action.turnCount)] : null;
      return viewed === session.viewed ? session : { ...settled(session, 'viewed'), viewed };
    }
  }
}

/** What input leads to while no turn can be made; `null` if one can. */
function closedToInput(session: Session): Session | null {
  if (session.viewed) return settled(session, 'viewed');
  if (session.game.outcome) return refuse(session, 'game-over');
  return isWaiting(session) ? refuse(session, 'not-your-turn') : null;
}

function tap(session: Session, point: Point): Session {
  const closed = closedToInput(session);
  if (closed) return closed;
  const open = openMoveIn(session);
  if (open) return play(session, { ...open, take: point });
  const { position } = session.game;
  const selected = selectedIn(session);
  const stone = stoneAt(position, point);
  const hasHand = position.hand[position.mover] > 0;
  if (stone === position.mover) return point === selected ? cancel(session) : select(session, point);
  if (!selected && !hasHand) return refuse(session, stone ? 'not-own-stone' : 'pick-a-stone');
  const next = play(session, { from: selected, to: point, take: null });
  // Where a turn may be either, the tap may have been meant as a placement.
  return next.refusal === 'not-adjacent' && hasHand ? refuse(session, 'stone-held') : next;
}

function select(session: Session, point: Point): Session {
  if (availableTurns(session).some(({ from }) => from === point)) {
    return { ...settled(session, 'selected'), pending: { kind: 'selection', point } };
  }
  const fault = faultIn(session, { from: point, to: point, take: null });
  return { ...refuse(session, fault === 'must-place' ? fault : 'stone-stuck'), pending: null };
}

function play(session: Session, turn: Turn): Session {
  const fault = faultIn(session, turn);
  if (fault === 'capture-missing') {
    const move = { from: turn.from, to: turn.to };
    return { ...settled(session, 'closed-mill'), pending: { kind: 'capture', move } };
  }
  return fault ? refuse(session, fault) : played(session, turn, openMoveIn(session) ? 'captured' : 'played');
}

function cancel(session: Session): Session {
  if (session.viewed) return settled(session, 'viewed');
  if (openMoveIn(session)) return reduce(session, { type: 'undo' });
  return session.pending || session.refusal ? settled(session, 'cancelled') : session;
}

function played(session: Session, turn: Turn, happening: Happening): Session {
  return moved(session, { game: session.game.play(turn), redo: [] }, happening);
}

function moved(session: Session, to: Pick<Session, 'game' | 'redo'> | null, happening: Happening): Session {
  return to ? { ...settled(session, happening), ...to, pending: null } : session;
}

/** Back at the game's latest moment with nothing selected. An open capture stays open. */
function settled(session: Session, happening: Happening): Session {
  const pending = openMoveIn(session) && session.pending;
  return { ...session, pending, viewed: null, refusal: null, happening };
}

function faultIn({ game }: Session, turn: Turn): TurnFault | null {
  return faultOf(game.rules, game.position, turn);
}

function refuse(session: Session, refusal: Refusal): Session {
  return { ...session, refusal, happening: 'refused' };
}
