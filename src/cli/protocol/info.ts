import { isDecisive, turnsToEnd } from '../../engine/score.ts';
import type { Progress } from '../../engine/search.ts';
import { actionsOf } from './actions.ts';
import { nextAction, type Situation } from './situation.ts';

/** A stone is 100 to us and 5 to Sanmill. */
const SCORE_UNIT = 20;

export const NO_ANSWER = 'info depth 0 score cp 0 nodes 0 bestmove none';

/** From White's side. A mate counts both sides' turns. */
function describeScore({ game }: Situation, { turns: [{ score }] }: Progress): string {
  const forWhite = game.position.mover === 'white' ? score : -score;
  if (isDecisive(score)) return `mate ${Math.sign(forWhite) * turnsToEnd(score)}`;
  return `cp ${Math.sign(forWhite) * Math.round(Math.abs(score) / SCORE_UNIT)}`;
}

function describeSearch(situation: Situation, progress: Progress): string {
  return `info depth ${progress.depth} score ${describeScore(situation, progress)} nodes ${progress.nodes}`;
}

export function describeDepth(situation: Situation, progress: Progress): string {
  const actions = progress.line.flatMap(actionsOf).slice(situation.mill ? 1 : 0);
  return `${describeSearch(situation, progress)} time ${Math.round(progress.ms)} pv ${actions.join(' ')}`;
}

/** Without a search, for a game that is over. */
export function describeAnswer(situation: Situation, progress: Progress | null): string {
  if (progress)
    return `${describeSearch(situation, progress)} bestmove ${nextAction(situation, progress.line[0])}`;
  return situation.game.outcome?.winner ? NO_ANSWER : NO_ANSWER.replace('none', 'draw');
}
