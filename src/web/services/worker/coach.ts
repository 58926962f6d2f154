import { answerToDrawOffer, type DrawAnswer } from '../../../coach/draw-offer.ts';
import { type EstimatedTurn, estimateAll, weigh } from '../../../coach/estimate.ts';
import { type GradedTurn, gradeAgainst } from '../../../coach/grade.ts';
import { type Hint, hintFor } from '../../../coach/hint.ts';
import { reviewTurns, type Summary, summaryOf } from '../../../coach/review.ts';
import { bestJudge } from '../../../engine/judge.ts';
import type { Side, Turn } from '../../../rules/vocabulary.ts';
import { type PlainGame, parsePlainGame } from '../plain-game.ts';

export async function hint(plain: PlainGame, among: readonly Turn[]): Promise<Hint> {
  const game = parsePlainGame(plain);
  return hintFor(await bestJudge(game), game, among);
}

export function drawAnswer(plain: PlainGame, side: Side): DrawAnswer {
  return answerToDrawOffer(parsePlainGame(plain), side);
}

/** Grades the turn that follows the `known` ones, and sums up all of them. */
export async function reviewNext(
  plain: PlainGame,
  known: readonly GradedTurn[],
): Promise<{ turn: GradedTurn; summary: Summary }> {
  const game = parsePlainGame(plain);
  const [turn] = reviewTurns(await bestJudge(game), game, known.length);
  return { turn, summary: summaryOf([...known, turn]) };
}

/** Grades a turn that is tried in place of a mistake, against the review's better one. */
export async function gradeAttempt(plain: PlainGame, turn: Turn, rival: Turn): Promise<GradedTurn> {
  const game = parsePlainGame(plain);
  return gradeAgainst(await bestJudge(game), game, turn, rival);
}

/** Every legal turn, the best first, and the line that starts with the best. */
export async function estimate(
  plain: PlainGame,
  nodes: number,
): Promise<{ turns: EstimatedTurn[]; line: Turn[] }> {
  const game = parsePlainGame(plain);
  const judge = await bestJudge(game);
  const turns = estimateAll(judge, game, nodes);
  const [{ turn }] = turns;
  return { turns, line: [turn, ...weigh(judge, game, turn, nodes / 4).line] };
}
