import { parsePosition } from '../../../notation/position.ts';
import { Game } from '../../../rules/game.ts';
import { count } from '../../../rules/points.ts';
import { STRENGTH_OF_LEVEL } from '../../../rules/strength.ts';
import type { Position } from '../../../rules/vocabulary.ts';
import { idOf } from '../../services/ids.ts';
import type { Contest } from '../../session/exercise.ts';

/** The player's stones against the computer's, in the order in which they are best learnt. */
export const ENDGAMES = ['3v3', '3v4', '7v3', '7v4', '6v4'] as const;
export type Endgame = (typeof ENDGAMES)[number];

/** The player has White, and is to move. */
export interface Drill {
  readonly id: string;
  readonly endgame: Endgame;
  readonly start: Position;
}

export function goalOf(endgame: Endgame): 'win' | 'hold' {
  return endgame === '3v4' ? 'hold' : 'win';
}

export function contestOf({ endgame, start }: Drill): Contest {
  return {
    kind: 'contest',
    start: Game.begin({}, start),
    strength: STRENGTH_OF_LEVEL.master,
    goal: goalOf(endgame),
  };
}

/** Reads one position a row. */
export function parseDrills(rows: string): Drill[] {
  return rows
    .trim()
    .split('\n')
    .map(parsePosition)
    .map((start) => {
      const endgame = `${count(start.stones.white)}v${count(start.stones.black)}` as Endgame;
      return { id: idOf(start), endgame, start };
    });
}
