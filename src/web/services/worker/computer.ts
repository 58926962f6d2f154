import { think } from '../../../engine/choose.ts';
import type { Strength } from '../../../rules/strength.ts';
import type { Turn } from '../../../rules/vocabulary.ts';
import { type PlainGame, parsePlainGame } from '../plain-game.ts';
import { whileAwake } from './awake.ts';

export async function chooseTurn(plain: PlainGame, strength: Strength, seed: number): Promise<Turn | null> {
  const game = parsePlainGame(plain);
  const found = await whileAwake((shouldStop) => think(game, { strength, seed, shouldStop }));
  return found?.line[0] ?? null;
}
