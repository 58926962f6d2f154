import type { Game } from '../rules/game.ts';
import { decodeTurn, encodeTurn } from '../rules/generator.ts';
import { opponentOf, type Turn } from '../rules/vocabulary.ts';
import { Budget, type Limits } from './budget.ts';
import type { Evaluator } from './evaluator.ts';
import { biasedScore, type Calm, scoreToBeat } from './merit.ts';
import { NO_TURN } from './ordering.ts';
import { DRAW, INFINITE, isDecisive, MAX_PLY, type Score, turnsToEnd } from './score.ts';
import { tallyOf } from './tally.ts';
import { Tree } from './tree.ts';

export interface Candidate {
  readonly turn: Turn;
  /** Added to the turn's score when turns are compared, unless the score is decisive. */
  readonly bias: Score;
}

export interface ScoredTurn extends Candidate {
  /** Without the bias. Only an upper bound for a turn that falls short of the best by more than the margin. */
  readonly score: Score;
}

export interface Progress {
  /** The best comes first. */
  readonly turns: readonly ScoredTurn[];
  /** The best turn and the answers that the search expects. */
  readonly line: readonly Turn[];
  /** The last depth that was searched to its end. */
  readonly depth: number;
  readonly nodes: number;
  readonly ms: number;
}

export interface SearchOptions extends Limits {
  readonly evaluator: Evaluator;
  /** How many captures in a row are followed past the depth. */
  readonly captureDepth: number;
  /** All legal turns unless given. Among equals the earlier one is preferred. */
  readonly candidates?: readonly Candidate[];
  /** Turns this close to the best get a true score too. `Infinity` scores them all. */
  readonly margin?: Score;
  /** Outside it the biases count for little. */
  readonly calm?: Calm;
  readonly onDepth?: (progress: Progress) => void;
}

/** Leaves room on the path for the captures past the depth. */
const DEEPEST = MAX_PLY - 16;

/** A turn that scores this far below a draw is taken for lost, with either evaluation. */
const RUIN: Score = 800;

/** Searches a game that is not over, one turn deeper at a time, until a limit is reached or the result is proved. */
export function search(game: Game, options: SearchOptions): Progress {
  const { evaluator, margin = 0, calm, onDepth } = options;
  const candidates = options.candidates ?? game.legalTurns().map((turn) => ({ turn, bias: 0 }));
  const budget = new Budget(options);
  const tree = new Tree(game, evaluator, options.captureDepth, budget);
  let turns: ScoredTurn[] = candidates.map((candidate) => ({ ...candidate, score: DRAW }));
  let depth = 0;
  const progress = (): Progress => ({
    turns,
    line: expectedLine(game, tree, turns[0].turn, depth),
    depth,
    nodes: budget.nodes,
    ms: budget.elapsedMs,
  });

  while (depth < Math.min(options.depth ?? DEEPEST, DEEPEST) && !isSettled(turns, depth, margin)) {
    const scored = searchTurns(game, tree, budget, turns, depth, { margin, calm });
    // Scores of different depths cannot be compared, so a list that is wanted whole is not cut short.
    if (!budget.spent || margin === 0 || depth === 0) turns = bestFirst(scored, turns.slice(scored.length));
    if (budget.spent) break;
    depth++;
    onDepth?.(progress());
  }
  return progress();
}

/** If the budget ends just after the leading turn was refuted, one that was not tried again is the better hope. */
function bestFirst(scored: readonly ScoredTurn[], untried: readonly ScoredTurn[]): ScoredTurn[] {
  const lead = scored[0]?.score ?? DRAW;
  const hopeful = untried.filter(({ score }) => lead < -RUIN && score > lead + RUIN);
  return [...hopeful, ...scored, ...untried.filter((turn) => !hopeful.includes(turn))];
}

/** Scores turns until the budget is spent, and returns those that it finished, the best first. */
function searchTurns(
  { position }: Game,
  tree: Tree,
  budget: Budget,
  turns: readonly ScoredTurn[],
  depth: number,
  { margin, calm }: { margin: Score; calm?: Calm },
): ScoredTurn[] {
  const own = position.stones[position.mover];
  const enemy = position.stones[opponentOf(position.mover)];
  const tally = tallyOf(position);
  const ahead: ScoredTurn[] = [];
  const behind: ScoredTurn[] = [];
  for (const { turn, bias } of turns) {
    const code = encodeTurn(turn);
    const within = (alpha: Score, beta: Score) =>
      tree.scoreTurn(code, own, enemy, tally, position.quietTurns, depth, 0, alpha, beta);
    const toBeat = ahead.length > 0 ? scoreToBeat(ahead[0], bias, calm) : -INFINITE;
    const floor = Math.max(toBeat - margin, -INFINITE) | 0;
    let score = floor === -INFINITE ? INFINITE : within(floor, floor + 1);
    if (score > floor) score = within(floor, INFINITE);
    if (budget.spent) break;
    (score > floor ? ahead : behind).push({ turn, bias, score });
    ahead.sort((a, b) => biasedScore(b, calm) - biasedScore(a, calm));
  }
  return [...ahead, ...behind];
}

/** Whether searching deeper can change nothing that was asked for. */
function isSettled(turns: readonly ScoredTurn[], depth: number, margin: Score): boolean {
  const proved = ({ score }: ScoredTurn) => isDecisive(score) && turnsToEnd(score) <= depth;
  return margin === Infinity ? turns.every(proved) : proved(turns[0]);
}

function expectedLine(game: Game, tree: Tree, first: Turn, depth: number): Turn[] {
  const line = [first];
  for (
    let next = game.play(first);
    !next.outcome && line.length < depth;
    next = next.play(line[line.length - 1])
  ) {
    const { stones, mover } = next.position;
    const code = tree.rememberedTurn(stones[mover], stones[opponentOf(mover)], tallyOf(next.position));
    if (code === NO_TURN) break;
    line.push(decodeTurn(code));
  }
  return line;
}
