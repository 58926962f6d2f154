import type { ComponentChildren } from 'preact';
import type { GameViewModel } from '../../game-view/model.ts';
import type { GameInPlay } from './game-in-play.ts';

/** What the clocks, or two people's score and seats, add to the first screen once their code has arrived. */
export interface Addition {
  /** Of the game that it belongs to, unless it serves every game. */
  readonly id?: string;
  shownIn(model: GameViewModel): GameViewModel;
  tool?(): ComponentChildren;
}

export interface AdditionProps {
  readonly play: GameInPlay;
  onReady(addition: Addition): void;
}
