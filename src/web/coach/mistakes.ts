import type { GradedTurn } from '../../coach/grade.ts';
import type { Game } from '../../rules/game.ts';
import type { Match } from '../play/match.ts';
import { isMistake } from './wording.ts';

export interface Mistake {
  /** The game just before it. */
  readonly game: Game;
  readonly graded: GradedTurn;
}

/** The mistakes and blunders that people made, as opposed to the computer. */
export function mistakesToRetry({ game, opponent, side }: Match, turns: readonly GradedTurn[]): Mistake[] {
  const { history } = game;
  return turns
    .map((graded, index) => ({ game: history[index], graded }))
    .filter(({ graded }) => isMistake(graded) && (opponent === 'human' || graded.side === side))
    .filter((mistake) => !mistake.game.outcome);
}
