import type { ComponentChildren } from 'preact';
import type { GameViewModel } from '../../game-view/model.ts';
import type { GameInPlay } from './game-in-play.ts';

/** What a part that only some games need, such as the clocks, adds to the first screen once its code has arrived. */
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
