import { answerToDrawOffer, type DrawAnswer } from '../../../coach/draw-offer.ts';
import { type EstimatedTurn, estimateAll, weigh } from '../../../coach/estimate.ts';
import { type GradedTurn, gradeAgainst } from '../../../coach/grade.ts';
import { type Hint, hintFor } from '../../../coach/hint.ts';
import { knowledgeFor } from '../../../coach/knowledge.ts';
import { reviewTurns, type Summary, summaryOf } from '../../../coach/review.ts';
import { areValuesComing, hasShippedValues, loadExactValues } from '../../../engine/exact/load.ts';
import type { Game } from '../../../rules/game.ts';
import type { Outcome, Side, Turn } from '../../../rules/vocabulary.ts';
import { type PlainGame, parsePlainGame } from '../plain-game.ts';

const WAIT = { step: 100, longest: 3000 };

export async function hint(plain: PlainGame, among: readonly Turn[]): Promise<Hint> {
  const game = parsePlainGame(plain);
  return hintFor(await knowledgeFor(game), game, among);
}

export function drawAnswer(plain: PlainGame, side: Side): DrawAnswer {
  return answerToDrawOffer(parsePlainGame(plain), side);
}

/** A review begins where exact values help most, so it gives a download that is under way a few seconds. */
async function waitForValues({ rules }: Game): Promise<void> {
  if (await loadExactValues(rules)) return;
  for (let waited = 0; waited < WAIT.longest && areValuesComing(); waited += WAIT.step) {
    await new Promise((resume) => setTimeout(resume, WAIT.step));
  }
}

/** Grades the turn that follows the `known` ones, and sums up all of them. */
export async function reviewNext(
  plain: PlainGame,
  known: readonly GradedTurn[],
  outcome: Outcome | null,
): Promise<{ turn: GradedTurn; summary: Summary }> {
  const game = parsePlainGame(plain);
  if (known.length === 0) await waitForValues(game);
  const [turn] = reviewTurns(await knowledgeFor(game), game, known.length);
  return { turn, summary: summaryOf([...known, turn], outcome) };
}

/** Grades a turn that is tried in place of a mistake, against the review's better one. */
export async function gradeAttempt(plain: PlainGame, turn: Turn, rival: Turn): Promise<GradedTurn> {
  const game = parsePlainGame(plain);
  return gradeAgainst(await knowledgeFor(game), game, turn, rival);
}

/** Every legal turn, the best first, the line that starts with the best, and whether exact values are on their way. */
export async function estimate(
  plain: PlainGame,
  nodes: number,
): Promise<{ turns: EstimatedTurn[]; line: Turn[]; isProvisional: boolean }> {
  const game = parsePlainGame(plain);
  const knowledge = await knowledgeFor(game);
  const isProvisional = !knowledge.values && hasShippedValues(game.rules) && areValuesComing();
  const turns = estimateAll(knowledge, game, nodes);
  const [{ turn }] = turns;
  return { turns, line: [turn, ...weigh(knowledge, game, turn, nodes / 4).line], isProvisional };
}

export function awaitsValues(): boolean {
  return areValuesComing();
}
