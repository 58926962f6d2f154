import type { Game } from './game.ts';
import { opponentOf } from './vocabulary.ts';

/** The ways for a game to end that its turns do not show. A side that is named has lost. */
export const ENDINGS = ['white-resigned', 'black-resigned', 'agreed', 'white-time', 'black-time'] as const;
export type Ending = (typeof ENDINGS)[number];

export function endingOf({ outcome }: Game): Ending | null {
  if (outcome?.winner && (outcome.reason === 'resigned' || outcome.reason === 'time')) {
    return `${opponentOf(outcome.winner)}-${outcome.reason}`;
  }
  return outcome?.reason === 'agreed' ? 'agreed' : null;
}

/** With `null` the game stays as it is. A loss outranks a draw on the board, as in a record; any other ending for a game that is over throws `game-over`. */
export function withEnding(game: Game, ending: Ending | null): Game {
  if (!ending) return game;
  if (ending === 'agreed') return game.agreeDraw();
  const loser = ending.startsWith('white') ? 'white' : 'black';
  return ending.endsWith('time')
    ? game.loseOnTime(loser, { pastDraw: true })
    : game.resign(loser, { pastDraw: true });
}
