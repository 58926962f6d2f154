import type { Judge } from '../engine/judge.ts';
import type { Score } from '../engine/score.ts';
import type { Game } from '../rules/game.ts';
import type { Turn } from '../rules/vocabulary.ts';
import { bestOf, type WeighedTurn } from './estimate.ts';
import { type MeritKind, meritOf, type Reason } from './reasons.ts';

export interface Hint extends WeighedTurn {
  readonly merit: Reason<MeritKind> | null;
}

const NODES = 800_000;

/** Among turns that are all but equal, one that can be explained teaches more. */
const APPEAL: Partial<Record<MeritKind, Score>> = {
  'closes-mill': 24,
  'running-mill': 20,
  forks: 20,
  'blocks-mill': 16,
  'opens-mill': 8,
  'shuts-in': 8,
  'prevents-fork': 8,
};

/** The turn to recommend in a game that is not over, by that game's own judge. `among` narrows the choice. */
export function hintFor(judge: Judge, game: Game, among: readonly Turn[] = game.legalTurns()): Hint {
  const candidates = among.map((turn) => {
    const merit = meritOf(game, { turn, line: [] });
    return { turn, bias: judge.leaning(turn) + ((merit && APPEAL[merit.kind]) ?? 0) };
  });
  const best = bestOf(judge, game, NODES, candidates);
  return { ...best, merit: meritOf(game, best) };
}
