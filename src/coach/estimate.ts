import type { Judge } from '../engine/judge.ts';
import { DRAW, isDecisive, type Score, seenFromEarlier, turnsToEnd, WIN } from '../engine/score.ts';
import { type Candidate, type Progress, search } from '../engine/search.ts';
import type { Game } from '../rules/game.ts';
import type { Turn } from '../rules/vocabulary.ts';

export type Verdict = 'win' | 'draw' | 'loss';

/** What a turn leads to, for its player. */
export interface Estimate {
  readonly score: Score;
  /** The chance of a win less the chance of a loss: from -1 to 1. */
  readonly chances: number;
  readonly verdict: Verdict;
  /** Set where the verdict is proved: the game ends within so many further turns, both sides' together. */
  readonly provedIn: number | null;
}

export interface EstimatedTurn extends Estimate {
  readonly turn: Turn;
}

export interface WeighedTurn extends EstimatedTurn {
  /** The turns that the search expects to follow. */
  readonly line: readonly Turn[];
}

/** Gives meaning to the score of a turn. */
export function estimateOf(judge: Judge, game: Game, turn: Turn, score: Score): EstimatedTurn {
  const chances = Math.sign(score) * (isDecisive(score) ? 1 : judge.winChance(Math.abs(score)));
  const verdict = chances > 0.5 ? 'win' : chances < -0.5 ? 'loss' : 'draw';
  return { turn, score, chances, verdict, provedIn: provedIn(game.play(turn), score) };
}

function provedIn({ outcome, rules, position }: Game, score: Score): number | null {
  if (outcome) return 0;
  if (!isDecisive(score)) return null;
  const turns = turnsToEnd(score) - 1;
  // The search may borrow a win from a line with a lower count, so only one that fits without a capture is sure.
  return rules.drawLimit === 0 || position.quietTurns + turns <= rules.drawLimit ? turns : null;
}

interface Wish {
  readonly nodes: number;
  readonly candidates?: readonly Candidate[];
  readonly margin?: Score;
}

/** The last depth that was finished: halfway through one, the leading turn may be refuted and the rest untried. */
function searchWholeDepths(game: Game, { evaluator, captureDepth }: Judge, wish: Wish): Progress {
  const finished: Progress[] = [];
  const last = search(game, { ...wish, evaluator, captureDepth, onDepth: (found) => finished.push(found) });
  return finished.at(-1) ?? last;
}

/** The best of the candidates, in a game that is not over. */
export function bestOf(judge: Judge, game: Game, nodes: number, among?: readonly Candidate[]): WeighedTurn {
  const { turns, line } = searchWholeDepths(game, judge, { nodes, candidates: among });
  const [{ turn, score }] = turns;
  return { ...estimateOf(judge, game, turn, score), line: withEnding(game, line).slice(1) };
}

/** One turn, with all the nodes spent on the answers to it. */
export function weigh(judge: Judge, game: Game, turn: Turn, nodes: number): WeighedTurn {
  const after = game.play(turn);
  if (after.outcome) {
    return { ...estimateOf(judge, game, turn, after.outcome.winner ? WIN - 1 : DRAW), line: [] };
  }
  const answer = bestOf(judge, after, nodes);
  const score = seenFromEarlier(0 - answer.score, 1);
  return { ...estimateOf(judge, game, turn, score), line: [answer.turn, ...answer.line] };
}

/** Every legal turn of a game that is not over, the best first. */
export function estimateAll(judge: Judge, game: Game, nodes: number): EstimatedTurn[] {
  const { turns } = searchWholeDepths(game, judge, { nodes, margin: Infinity });
  return turns.map(({ turn, score }) => estimateOf(judge, game, turn, score));
}

/** The search does not remember the last turn of a line, which matters most where it ends the game. */
function withEnding(game: Game, line: readonly Turn[]): readonly Turn[] {
  const end = line.reduce((before, turn) => before.play(turn), game);
  const ending = end.legalTurns().find((turn) => end.play(turn).outcome?.winner);
  return ending ? [...line, ending] : line;
}
