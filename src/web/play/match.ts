import type { Link } from '../../notation/link.ts';
import { Game } from '../../rules/game.ts';
import { repetitionKey, startPosition } from '../../rules/position.ts';
import type { Point, Rules, Side, Turn } from '../../rules/vocabulary.ts';
import { nearestOpponent, type Opponent } from './opponent.ts';

/** A turn without its capture. */
export interface Move {
  readonly from: Point | null;
  readonly to: Point;
}

/** A game with who plays it: everything about it that outlives a reload. */
export interface Match {
  readonly id: string;
  readonly game: Game;
  readonly opponent: Opponent;
  /** The player's side against the computer. */
  readonly side: Side;
  /** Turns taken back, the next to redo first. */
  readonly undone: readonly Turn[];
  /** A move that closed a mill and waits for its capture. */
  readonly open: Move | null;
  /** Whether opponent and rules came from a link, not from the settings. */
  readonly linked: boolean;
  /** Whether the result belongs in the score, and whether it is there already. */
  readonly scoring: 'never' | 'due' | 'done';
}

export function newMatchId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

export function freshMatch(rules: Partial<Rules>, opponent: Opponent, side: Side): Match {
  const scoring = opponent === 'human' ? 'never' : 'due';
  const game = Game.begin(rules);
  return { id: newMatchId(), game, opponent, side, undone: [], open: null, linked: false, scoring };
}

export function linkedMatch(game: Game, linked: Link['opponent']): Match {
  const opponent = nearestOpponent(linked);
  return { ...freshMatch(game.rules, opponent, game.position.mover), game, linked: true, scoring: 'never' };
}

export function replayed(game: Game, turns: readonly Turn[]): Game {
  return turns.reduce((before, turn) => before.play(turn, { pastDraw: true }), game);
}

export function isComputerToMove({ game, opponent, side }: Match): boolean {
  return opponent !== 'human' && !game.outcome && game.position.mover !== side;
}

export function isSetUp({ start, rules }: Game): boolean {
  return start.quietTurns > 0 || repetitionKey(start) !== repetitionKey(startPosition(rules));
}

/** Nothing would be lost with it: no person has done anything in it. */
export function isUntouched(match: Match): boolean {
  const linkedTurns = match.linked && match.scoring === 'never' && match.game.turnCount > 0;
  return !undone(match) && match.undone.length === 0 && !isSetUp(match.game) && !linkedTurns;
}

export function isInProgress(match: Match): boolean {
  return !match.game.outcome && !isUntouched(match);
}

export function played(match: Match, turn: Turn): Match {
  return { ...match, game: match.game.play(turn), undone: [], open: null };
}

/** Against the computer the player resigns; between two people, the side to move. */
export function resigningSide({ game, opponent, side }: Match): Side {
  return opponent === 'human' ? game.position.mover : side;
}

export function ended(match: Match, how: 'resigned' | 'agreed'): Match {
  const game = how === 'agreed' ? match.game.agreeDraw() : match.game.resign(resigningSide(match));
  return { ...match, game, undone: [], open: null };
}

function isEndedByChoice({ outcome }: Game): boolean {
  return outcome?.reason === 'resigned' || outcome?.reason === 'agreed';
}

/** The match before the last thing that a person did; `null` if there is none. */
export function undone(match: Match): Match | null {
  const { game } = match;
  if (match.open) return { ...match, open: null };
  if (isEndedByChoice(game)) {
    return { ...match, game: replayed(Game.begin(game.rules, game.start), game.turns) };
  }
  const turns = [...match.undone];
  for (let later = game; later.previous && later.lastTurn; later = later.previous) {
    turns.unshift(later.lastTurn);
    if (isPersonsSide(match, later.previous)) return { ...match, game: later.previous, undone: turns };
  }
  return null;
}

/** The match with a turn played again, and the computer's answer to it; `null` if there is none. */
export function redone(match: Match): Match | null {
  if (match.undone.length === 0) return null;
  const once = replayed(match.game, match.undone.slice(0, 1));
  const turns = isPersonsSide(match, once) ? 1 : 2;
  const game = replayed(once, match.undone.slice(1, turns));
  return { ...match, game, undone: match.undone.slice(turns), open: null };
}

function isPersonsSide({ opponent, side }: Match, game: Game): boolean {
  return opponent === 'human' || game.position.mover === side;
}
