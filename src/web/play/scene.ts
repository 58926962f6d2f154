import { millsAt } from '../../rules/board.ts';
import type { Game } from '../../rules/game.ts';
import { positionAfter } from '../../rules/position.ts';
import { boardOf } from '../../rules/variants.ts';
import { opponentOf, type Position } from '../../rules/vocabulary.ts';
import type { Marks } from '../board/marks.ts';
import { availableTurns, type Flow } from './flow.ts';

/** What is on the table now. */
export interface Scene {
  readonly game: Game;
  /** The game's position, with an open move already made. */
  readonly position: Position;
  readonly marks: Marks;
}

export function sceneOf(flow: Flow): Scene {
  const { match, selected, viewed } = flow;
  const game = viewed ?? match.game;
  const open = !viewed && match.open ? { ...match.open, take: null } : null;
  const position = open ? positionAfter(game.position, open) : game.position;
  const last = open ?? game.lastTurn;
  const turns = availableTurns(flow);
  const moves = open ? [] : turns;
  const lastMover = opponentOf(position.mover);
  const marks: Marks = {
    last,
    selected,
    mills: last ? millsAt(boardOf(game.rules), position.stones[lastMover], last.to) : [],
    movable: distinct(moves.flatMap((turn) => turn.from ?? [])),
    targets: distinct(moves.filter((turn) => turn.from === selected).map((turn) => turn.to)),
    takeable: open ? turns.flatMap((turn) => turn.take ?? []) : [],
  };
  return { game, position, marks };
}

function distinct<T>(items: T[]): T[] {
  return [...new Set(items)];
}
