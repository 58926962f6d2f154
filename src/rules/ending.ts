import type { Game } from './game.ts';
import { opponentOf } from './vocabulary.ts';

/** The ways for a game to end that its turns do not show. */
export const ENDINGS = ['white-resigned', 'black-resigned', 'agreed'] as const;
export type Ending = (typeof ENDINGS)[number];

export function endingOf({ outcome }: Game): Ending | null {
  if (outcome?.reason === 'resigned' && outcome.winner) return `${opponentOf(outcome.winner)}-resigned`;
  return outcome?.reason === 'agreed' ? 'agreed' : null;
}

/** With `null` the game stays as it is. An ending for a game that is already over throws `game-over`. */
export function withEnding(game: Game, ending: Ending | null): Game {
  if (!ending) return game;
  if (ending === 'agreed') return game.agreeDraw();
  return game.resign(ending === 'white-resigned' ? 'white' : 'black');
}
