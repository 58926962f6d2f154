import type { Game } from '../rules/game.ts';
import { opponentOf, type Side } from '../rules/vocabulary.ts';
import type { WeighedTurn } from './estimate.ts';
import type { Knowledge } from './knowledge.ts';
import { leadOf } from './patterns.ts';
import {
  after,
  type Demonstration,
  demonstrate,
  type Effort,
  type Goal,
  lengthened,
  type Payoff,
} from './payoff.ts';

/** An error and the better turn, with lines that show the difference. */
export interface Cost {
  readonly played: WeighedTurn;
  /** The turn played, where none is better. */
  readonly best: WeighedTurn;
  /** What the opponent gets at the end of the line of the turn played. */
  readonly lost: Payoff | null;
  /** What the player would have got at the end of the line of the better turn. */
  readonly missed: Payoff | null;
}

const STUBBORN: Effort = { nodes: 5000 };

/** Where it is in doubt whether there is anything to show, the defence stays stubborn and the search gets longer. */
const THOROUGH: Effort = { nodes: 20_000 };

/** In a position that is lost, no defence is wrong, and a plain one may show what a stubborn one puts off. */
const PLAIN: readonly Effort[] = [
  { nodes: 8000, plainDefence: 1000 },
  { nodes: 8000, plainDefence: 100 },
];

/** The last try, where an exact value says that there is something to show. */
const UTMOST: Effort = { nodes: 30_000, plainDefence: 20 };

const TURNS_COMPARED = 4;

export function costOf(knowledge: Knowledge, game: Game, played: WeighedTurn, best: WeighedTurn): Cost {
  const { position } = game;
  const [own, enemy] = [position.mover, opponentOf(position.mover)];
  const winGivenUp = Math.max(best.chances, 0) - Math.max(played.chances, 0);
  const lossRisked = Math.min(best.chances, 0) - Math.min(played.chances, 0);

  function show(plan: WeighedTurn, goal: Goal): Demonstration | null {
    let partly: Demonstration | null = null;
    for (const effort of plan.verdict === 'draw' ? [STUBBORN, THOROUGH] : [STUBBORN, ...PLAIN]) {
      const shown = demonstrate(knowledge, game, plan, goal, effort);
      if (shown?.payoff === 'game' || (shown && !goal.toEnd)) return shown;
      partly ??= shown;
    }
    return (
      partly ??
      (plan.exact && plan.verdict !== 'draw' ? demonstrate(knowledge, game, plan, goal, UTMOST) : null)
    );
  }

  const isMissedWin = winGivenUp > 0 && 2 * winGivenUp > lossRisked;
  const isLoss = 2 * lossRisked >= winGivenUp || !isMissedWin;
  const won = isMissedWin
    ? show(best, { gainer: own, lead: leadToPass(game, played, own), toEnd: true })
    : null;
  const better = won ? { ...best, line: won.line } : lengthened(knowledge, game, best);
  const lost = isLoss
    ? show(played, { gainer: enemy, lead: leadToPass(game, better, enemy), toEnd: false })
    : null;
  return {
    played: lost ? { ...played, line: lost.line } : lengthened(knowledge, game, played),
    best: better,
    lost: lost?.payoff ?? null,
    missed: won?.payoff ?? null,
  };
}

/** A stone that also falls within the other plan's first turns makes no difference between the two. */
function leadToPass(game: Game, other: WeighedTurn, side: Side): number {
  const soon = after(game, [other.turn, ...other.line].slice(0, TURNS_COMPARED));
  return Math.max(leadOf(game.position, side), leadOf(soon.position, side));
}
