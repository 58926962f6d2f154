import type { Game } from '../rules/game.ts';
import { hasCaptures } from '../rules/variants.ts';
import type { Turn } from '../rules/vocabulary.ts';
import { appealOf } from './appeal.ts';
import { bestOf, type WeighedTurn } from './estimate.ts';
import type { Knowledge } from './knowledge.ts';
import { meritOf } from './merits.ts';
import { overlookedBlock } from './oversight.ts';
import type { MeritKind, Reason } from './reasons.ts';

export interface Hint extends WeighedTurn {
  readonly merit: Reason<MeritKind> | null;
}

const NODES = 800_000;
/** In Üç Taş the values decide, and the search only finds the line. */
const NODES_OF_THREE = 20_000;

/** The turn to recommend in a game that is not over. `among` narrows the choice. */
export function hintFor(knowledge: Knowledge, game: Game, among: readonly Turn[] = game.legalTurns()): Hint {
  const candidates = among.map((turn) => ({ turn, bias: knowledge.leaning(turn) + appealOf(game, turn) }));
  const found = bestOf(knowledge, game, hasCaptures(game.rules) ? NODES : NODES_OF_THREE, candidates);
  const best = overlookedBlock(knowledge, game, found, among)?.block ?? found;
  return { ...best, merit: meritOf(game, best) };
}
