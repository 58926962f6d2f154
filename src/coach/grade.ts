import type { Judge } from '../engine/judge.ts';
import { isDecisive, type Score } from '../engine/score.ts';
import type { Game } from '../rules/game.ts';
import { sameTurn } from '../rules/turns.ts';
import type { Side, Turn } from '../rules/vocabulary.ts';
import { bestOf, type Estimate, type WeighedTurn, weigh } from './estimate.ts';
import { type FaultKind, faultIn, type MeritKind, meritOf, type Reason } from './reasons.ts';

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** The chances that a turn has to give up for each grade. A sure win turned into a sure draw gives up 1. */
export const THRESHOLDS = { inaccuracy: 0.05, mistake: 0.12, blunder: 0.97 };

/** The nodes of each search, round by round. Only a verdict that is still in doubt gets the next round. */
const ROUNDS = [16_000, 60_000, 200_000];

/** The hand-written evaluation leaves nearly every turn in doubt, so it has to do with less for each. */
const HAND_WRITTEN_ROUNDS = [10_000, 70_000];

/** Chances this close to a sure win, draw or loss leave no doubt. */
const SURE_WITHIN = 0.08;

/** Scores this close are equal but for noise. */
const NOISE: Score = 8;

export interface GradedTurn {
  readonly side: Side;
  readonly grade: Grade;
  readonly played: WeighedTurn;
  /** The turn played, where none is better. */
  readonly best: WeighedTurn;
  /** The chances given up. */
  readonly loss: number;
  /** What speaks for the best turn. */
  readonly merit: Reason<MeritKind> | null;
  /** What speaks against the turn played, if it is graded as an inaccuracy or worse. */
  readonly fault: Reason<FaultKind> | null;
}

/** The grade of a turn that is not the best. */
export function gradeOfLoss(loss: number, thresholds = THRESHOLDS): Grade {
  return (['blunder', 'mistake', 'inaccuracy'] as const).find((grade) => loss >= thresholds[grade]) ?? 'good';
}

/** Grades a legal turn against the best other one. */
export function gradeTurn(judge: Judge, game: Game, turn: Turn): GradedTurn {
  const [first, ...later] = roundsOf(judge);
  let [played, rival] = compare(judge, game, turn, first);
  for (const [round, nodes] of later.entries()) {
    if (!isInDoubt(played, rival, round === 0)) break;
    [played, rival] = compare(judge, game, turn, nodes);
  }
  return graded(game, played, rival);
}

/** Grades a turn against a given one, both searched as long as the hardest verdicts are. */
export function gradeAgainst(judge: Judge, game: Game, turn: Turn, rival: Turn): GradedTurn {
  const nodes = Math.max(...roundsOf(judge));
  const played = weigh(judge, game, turn, nodes);
  return graded(game, played, sameTurn(turn, rival) ? played : weigh(judge, game, rival, nodes));
}

function roundsOf({ learnt }: Judge): readonly number[] {
  return learnt ? ROUNDS : HAND_WRITTEN_ROUNDS;
}

function compare(judge: Judge, game: Game, turn: Turn, nodes: number): [WeighedTurn, WeighedTurn] {
  const played = weigh(judge, game, turn, nodes);
  const others = game
    .legalTurns()
    .flatMap((other) => (sameTurn(other, turn) ? [] : { turn: other, bias: 0 }));
  if (others.length === 0) return [played, played];
  const rival = bestOf(judge, game, nodes, others);
  if (rival.provedIn !== null || rival.chances - played.chances < THRESHOLDS.inaccuracy)
    return [played, rival];
  // The best of many rough scores flatters its turn, so that turn gets the same search as the one played.
  return [played, weigh(judge, game, rival.turn, nodes)];
}

/** An error is never called on the first round alone, unless it is proved. */
function isInDoubt(played: Estimate, rival: Estimate, firstRound: boolean): boolean {
  if (played === rival || (played.provedIn !== null && rival.provedIn !== null)) return false;
  if (Math.min(1 - played.chances, 1 + rival.chances) < THRESHOLDS.inaccuracy) return false;
  const unsure = ({ chances }: Estimate) => Math.abs(chances - Math.round(chances)) > SURE_WITHIN;
  return (
    unsure(played) || unsure(rival) || (firstRound && rival.chances - played.chances >= THRESHOLDS.inaccuracy)
  );
}

function graded(game: Game, played: WeighedTurn, rival: WeighedTurn): GradedTurn {
  const isBest = played.score >= rival.score - (isDecisive(rival.score) ? 0 : NOISE);
  const best = isBest ? played : rival;
  const loss = best.chances - played.chances;
  const fault = loss >= THRESHOLDS.inaccuracy ? faultIn(game, played, best) : null;
  return {
    side: game.position.mover,
    grade: isBest ? 'best' : gradeOfLoss(loss),
    played,
    best,
    loss,
    // Both turns close the same mill, so that is nothing in favour of the better one.
    merit: fault?.kind === 'wrong-stone' ? null : meritOf(game, best),
    fault,
  };
}
