import type { Game } from '../../rules/game.ts';
import { stoneAt } from '../../rules/position.ts';
import { faultOf, type TurnFault } from '../../rules/turns.ts';
import type { Point, Turn } from '../../rules/vocabulary.ts';
import { ended, isComputerToMove, type Match, type Move, played, redone, undone } from './match.ts';

export type Refusal = TurnFault | 'computer-to-move' | 'pick-a-stone' | 'stone-stuck' | 'stone-held';

/** What just happened, for sound and speech. */
export type Happening =
  | 'opened'
  | 'began'
  | 'selected'
  | 'cancelled'
  | 'refused'
  | 'closed-mill'
  | 'captured'
  | 'played'
  | 'undone'
  | 'redone'
  | 'gave-up'
  | 'viewed';

/** The state of play. Every function here returns the next state, or the same one if nothing happens. */
export interface Flow {
  readonly match: Match;
  readonly selected: Point | null;
  /** An earlier moment that is being looked at; the game itself stays where it is. */
  readonly viewed: Game | null;
  readonly refusal: Refusal | null;
  readonly happening: Happening;
}

export function flowOf(match: Match, happening: Happening): Flow {
  return { match, selected: null, viewed: null, refusal: null, happening };
}

/** The turns that a person at the board may finish now. */
export function availableTurns({ match, viewed }: Flow): Turn[] {
  if (viewed || isComputerToMove(match)) return [];
  const { open } = match;
  return match.game.legalTurns().filter((turn) => !open || (turn.from === open.from && turn.to === open.to));
}

export function tap(flow: Flow, point: Point): Flow {
  const { match, selected } = flow;
  const { position } = match.game;
  if (flow.viewed) return flowOf(match, 'viewed');
  if (match.game.outcome) return refuse(flow, 'game-over');
  if (isComputerToMove(match)) return refuse(flow, 'computer-to-move');
  if (match.open) return capture(flow, { ...match.open, take: point });
  const stone = stoneAt(position, point);
  if (stone === position.mover) return point === selected ? cancel(flow) : select(flow, point);
  if (!selected && position.hand[position.mover] === 0) {
    return refuse(flow, stone ? 'not-own-stone' : 'pick-a-stone');
  }
  const next = move(flow, { from: selected, to: point });
  // Where a turn may be either, the tap may have been meant as a placement.
  return next.refusal === 'not-adjacent' && position.hand[position.mover] > 0
    ? refuse(flow, 'stone-held')
    : next;
}

/** The start of a drag: unlike a tap, it never lets go of a selected stone. */
export function grab(flow: Flow, point: Point): Flow {
  return flow.selected === point ? flow : tap(flow, point);
}

/** The end of a drag. It counts only if the stone is still the selected one. */
export function drop(flow: Flow, from: Point, to: Point): Flow {
  return flow.selected === from && from !== to ? move(flow, { from, to }) : flow;
}

/** Lets go of a stone, takes back a move whose capture is open, or returns from an earlier moment. */
export function cancel(flow: Flow): Flow {
  if (flow.viewed) return flowOf(flow.match, 'viewed');
  if (flow.match.open) return undo(flow);
  return flow.selected || flow.refusal ? flowOf(flow.match, 'cancelled') : flow;
}

export function answer(flow: Flow, turn: Turn): Flow {
  return { ...flowOf(played(flow.match, turn), 'played'), viewed: flow.viewed };
}

export function undo(flow: Flow): Flow {
  const match = undone(flow.match);
  return match ? flowOf(match, 'undone') : flow;
}

export function redo(flow: Flow): Flow {
  const match = redone(flow.match);
  return match ? flowOf(match, 'redone') : flow;
}

export function giveUp(flow: Flow, how: 'resigned' | 'agreed'): Flow {
  return flow.match.game.outcome ? flow : flowOf(ended(flow.match, how), 'gave-up');
}

/** Shows the game after so many turns. */
export function view(flow: Flow, turnCount: number): Flow {
  const { game } = flow.match;
  const viewed = turnCount < game.turnCount ? game.history[Math.max(0, turnCount)] : null;
  return viewed === flow.viewed ? flow : { ...flowOf(flow.match, 'viewed'), viewed };
}

function select(flow: Flow, point: Point): Flow {
  if (availableTurns(flow).some((turn) => turn.from === point)) {
    return { ...flowOf(flow.match, 'selected'), selected: point };
  }
  const fault = faultIn(flow, { from: point, to: point, take: null });
  return { ...refuse(flow, fault === 'must-place' ? fault : 'stone-stuck'), selected: null };
}

function move(flow: Flow, attempt: Move): Flow {
  const turn = { ...attempt, take: null };
  const fault = faultIn(flow, turn);
  if (fault === 'capture-missing') return flowOf({ ...flow.match, open: attempt }, 'closed-mill');
  return fault ? refuse(flow, fault) : flowOf(played(flow.match, turn), 'played');
}

function capture(flow: Flow, turn: Turn): Flow {
  const fault = faultIn(flow, turn);
  return fault ? refuse(flow, fault) : flowOf(played(flow.match, turn), 'captured');
}

function faultIn({ match }: Flow, turn: Turn): TurnFault | null {
  return faultOf(match.game.rules, match.game.position, turn);
}

function refuse(flow: Flow, refusal: Refusal): Flow {
  return { ...flow, refusal, happening: 'refused' };
}
