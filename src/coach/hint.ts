import type { Score } from '../engine/score.ts';
import type { Game } from '../rules/game.ts';
import { count } from '../rules/points.ts';
import { hasCaptures } from '../rules/variants.ts';
import type { Turn } from '../rules/vocabulary.ts';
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

/** Among turns that are all but equal, one that can be explained teaches more. */
const APPEAL: Partial<Record<MeritKind, Score>> = {
  'closes-mill': 24,
  'running-mill': 20,
  forks: 20,
  'blocks-mill': 16,
  'opens-mill': 8,
  zugzwang: 8,
  'shuts-in': 8,
  'prevents-fork': 8,
};

/** While neither side has two stones on the board, no turn is forced, and a crossing is what the lessons teach. */
const APPEAL_OF_FIRST_CROSSING: Score = 100;

/** The turn to recommend in a game that is not over. `among` narrows the choice. */
export function hintFor(knowledge: Knowledge, game: Game, among: readonly Turn[] = game.legalTurns()): Hint {
  const { white, black } = game.position.stones;
  const appeal = {
    ...APPEAL,
    'takes-crossing': count(white) < 2 && count(black) < 2 ? APPEAL_OF_FIRST_CROSSING : 12,
  };
  const candidates = among.map((turn) => {
    const merit = meritOf(game, { turn, line: [] });
    return { turn, bias: knowledge.leaning(turn) + ((merit && appeal[merit.kind]) ?? 0) };
  });
  const found = bestOf(knowledge, game, hasCaptures(game.rules) ? NODES : NODES_OF_THREE, candidates);
  const best = overlookedBlock(knowledge, game, found, among)?.block ?? found;
  return { ...best, merit: meritOf(game, best) };
}
