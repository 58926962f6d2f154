import type { Game } from '../../rules/game.ts';
import { count } from '../../rules/points.ts';
import { opponentOf } from '../../rules/vocabulary.ts';
import type { Judge } from '../evaluator.ts';
import { HandWritten } from '../hand-written.ts';
import type { Score } from '../score.ts';
import { search } from '../search.ts';
import { tallyOf } from '../tally.ts';
import { ENDING_STONES } from './heads.ts';
import { PER_LOG_ODDS } from './learnt.ts';
import { loadEvaluator, loadFinishing } from './load.ts';

/** The network's first sight of a turn and the search's verdict err in different ways, so both count. */
const FIRST_SIGHT = 0.35;

export const CAPTURE_DEPTH = 2;

/** What a turn gains if the opponent is sure to go wrong after it. */
const TRAP: Score = 15;

/** The first sights of a turn that is taken for a safe draw. */
const SAFE_DRAW = { from: -40, to: 200 };

/** The opponent for whom traps are set looks this far, and hesitates between turns that score this much apart. */
const VICTIM = { nodes: 1500, captureDepth: 3, margin: 60 };
const HESITATION: Score = 25;

/** An ending is played as a decided one if a search of so many nodes scores it this far from a draw. */
const DECIDED = { nodes: 2000, score: 200 };

function winChance(score: Score): number {
  return 1 - Math.exp(-score / PER_LOG_ODDS);
}

export async function judgeByNetwork(game: Game): Promise<Judge> {
  const evaluator = await loadEvaluator(game.rules.flying);

  function firstSight({ position, outcome }: Game): Score {
    if (outcome) return 0;
    const { stones, mover } = position;
    return evaluator.evaluate(stones[mover], stones[opponentOf(mover)], tallyOf(position));
  }

  /** How likely a sensible opponent without the network is to lose by its answer. */
  function trapChance(after: Game): number {
    const { turns } = search(after, { ...VICTIM, evaluator: new HandWritten(game.rules) });
    let [chance, total] = [0, 0];
    for (const { turn, score } of turns.filter(({ score }) => score > turns[0].score - VICTIM.margin)) {
      const weight = Math.exp((score - turns[0].score) / HESITATION);
      chance += weight * winChance(Math.max(firstSight(after.play(turn)), 0));
      total += weight;
    }
    return chance / total;
  }

  return {
    evaluator,
    winChance,
    learnt: true,
    captureDepth: CAPTURE_DEPTH,
    leaning(turn) {
      const after = game.play(turn);
      const sight = 0 - firstSight(after);
      const looksDrawn = !after.outcome && sight > SAFE_DRAW.from && sight < SAFE_DRAW.to;
      return Math.round(FIRST_SIGHT * sight + (looksDrawn ? TRAP * trapChance(after) : 0));
    },
  };
}

/** As `judgeByNetwork`, but in a decided ending it hurries or holds out. Those scores say nothing of the chances. */
export async function judgeForPlay(game: Game): Promise<Judge> {
  const judge = await judgeByNetwork(game);
  const { stones, hand } = game.position;
  const fewest = Math.min(count(stones.white), count(stones.black));
  if (!game.rules.flying || hand.white + hand.black > 0 || fewest > ENDING_STONES) return judge;
  const { turns } = search(game, { ...judge, nodes: DECIDED.nodes });
  if (Math.abs(turns[0].score) < DECIDED.score) return judge;
  return { ...judge, evaluator: await loadFinishing(), leaning: () => 0 };
}
