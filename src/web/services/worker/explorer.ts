import { type ExploredTurn, explore } from '../../../engine/exact/explore.ts';
import { areValuesComing, hasShippedValues, loadExactValues } from '../../../engine/exact/load.ts';
import { type PlainGame, parsePlainGame } from '../plain-game.ts';

export interface Exploration {
  readonly turns: readonly ExploredTurn[];
  /** `none` under rules that no values cover. */
  readonly values: 'here' | 'coming' | 'failed' | 'none';
}

export async function exploreTurns(plain: PlainGame): Promise<Exploration> {
  const game = parsePlainGame(plain);
  const values = await loadExactValues(game.rules);
  const lacking = hasShippedValues(game.rules) ? (areValuesComing() ? 'coming' : 'failed') : 'none';
  return { turns: explore(values, game), values: values ? 'here' : lacking };
}
