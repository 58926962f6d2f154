import { Game } from '../../rules/game.ts';
import { replayed } from '../session/undo.ts';

/** A game's turns as plain data, since a class does not survive the way into a worker. */
export type PlainGame = Pick<Game, 'rules' | 'start' | 'turns'>;

export function makePlainGame({ rules, start, turns }: Game): PlainGame {
  return { rules, start, turns };
}

export function parsePlainGame({ rules, start, turns }: PlainGame): Game {
  return replayed(Game.begin(rules, start), turns);
}
