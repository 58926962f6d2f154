import { expectGame, expectOptions } from '../rules/arguments.ts';
import type { Game } from '../rules/game.ts';
import type { Strength } from '../rules/strength.ts';
import { LEVELS as ALL_LEVELS, type Level, type Turn } from '../rules/vocabulary.ts';
import { type ChoiceOptions, chooseTurn as uncheckedChooseTurn } from './choose.ts';

export type { ChoiceOptions, Level, Strength };

/** From the weakest to the strongest. */
export const LEVELS: readonly Level[] = Object.freeze([...ALL_LEVELS]);

/** A turn at the given level or strength, or `null` once the game is over. It thinks on the calling thread. */
export async function chooseTurn(game: Game, options: ChoiceOptions = {}): Promise<Turn | null> {
  expectGame(game);
  expectOptions('the options', options, ['level', 'seed', 'ms', 'nodes', 'strength']);
  return uncheckedChooseTurn(game, options);
}
