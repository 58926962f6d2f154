import { answerToDrawOffer, type DrawAnswer } from '../../../coach/draw-offer.ts';
import { type Hint, hintFor } from '../../../coach/hint.ts';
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
