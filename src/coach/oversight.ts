import type { Game } from '../rules/game.ts';
import { positionAfter } from '../rules/position.ts';
import { capturesOf, threatsOf } from '../rules/tactics.ts';
import type { Turn } from '../rules/vocabulary.ts';
import { bestOf, NOISE, unbiased, type WeighedTurn, weigh } from './estimate.ts';
import type { Knowledge } from './knowledge.ts';

const NODES = 16_000;

export interface Oversight {
  /** The turn that allows the mill, with a line that begins with it. */
  readonly careless: WeighedTurn;
  readonly block: WeighedTurn;
}

/**
 * Finds a turn that gives a stone away for nothing, though it changes no result: it lets the opponent close a mill,
 * and another turn that is as good does not. In a lost game every turn is as good, unless it is proved to lose sooner.
 */
export function overlookedBlock(
  knowledge: Knowledge,
  game: Game,
  played: WeighedTurn,
  among: readonly Turn[] = game.legalTurns(),
): Oversight | null {
  const { rules, position } = game;
  const after = game.play(played.turn);
  const captures = played.turn.take || after.outcome ? [] : capturesOf(rules, after.position);
  if (captures.length === 0) return null;
  const blocks = among.filter((turn) => !threatsOf(rules, positionAfter(position, turn)));
  if (blocks.length === 0) return null;
  const block = weigh(knowledge, game, bestOf(knowledge, game, NODES, unbiased(blocks)).turn, NODES);
  const isLostAnyway = played.verdict === 'loss' && block.provedIn === null;
  const isAsGood = block.chances > played.chances - 0.02 && block.score >= played.score - NOISE;
  if (!isLostAnyway && !isAsGood) return null;
  if (played.line[0]?.take) return { careless: played, block };
  // Where the search sees no gain in taking the stone, leaving it was no oversight.
  const capture = bestOf(knowledge, after, NODES, unbiased(captures));
  if (capture.verdict !== 'win') return null;
  return { careless: { ...played, line: [capture.turn, ...capture.line] }, block };
}
