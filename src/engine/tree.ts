import { inMills, millPoints, neighbours, slidingMillPoints } from '../rules/board.ts';
import type { Game } from '../rules/game.ts';
import { fromBit, generateTurns, MOST_TURNS, type TurnCode, takeBit, toBit } from '../rules/generator.ts';
import { FEWEST_STONES, VARIANTS, type Variant } from '../rules/variants.ts';
import type { PointSet, Rules } from '../rules/vocabulary.ts';
import type { Budget } from './budget.ts';
import type { Evaluator } from './evaluator.ts';
import {
  bringBestTo,
  isOrdinary,
  killerTarget,
  NO_TURN,
  prioritise,
  prioritiseBySight,
  rememberKiller,
  rememberRefutation,
  resetOrdering,
  turnAt,
  turns,
} from './ordering.ts';
import { beginPath, enterPath, NO_PLY, repeatedPly } from './path.ts';
import {
  afterDelay,
  beforeDelay,
  DRAW,
  INFINITE,
  isDecisive,
  MAX_PLY,
  type Score,
  seenFromEarlier,
  WIN,
} from './score.ts';
import { AT_LEAST, AT_MOST, TranspositionTable } from './table.ts';
import { enemyHand, enemyLeft, ownHand, ownLeft, type Tally, tallyAfter } from './tally.ts';

const NO_LIMIT = 1 << 29;

/** How much less deep a late, ordinary turn is searched at first, by depth and by its place in the list. */
const REDUCTIONS = Uint8Array.from({ length: MAX_PLY * 32 }, (_, index) => {
  const [depth, tried] = [index >> 5, index & 31];
  return depth < 3 || tried < 2 ? 0 : Math.min(0.5 + (Math.log(depth) * Math.log(tried)) / 2, depth - 2);
});

/** Only this close to the leaves is a line cut short on the evaluation's word alone. */
const TRUSTED_DEPTH = 4;

const table = new TranspositionTable();

/** The principal-variation search below the root. It allocates nothing, and only one may be in use at a time. */
export class Tree {
  /** The earliest ply on which the score just returned depends, through a repetition or the draw limit. */
  private dependsOn = NO_PLY;
  private readonly rules: Rules;
  private readonly variant: Variant;
  private readonly points: PointSet;
  private readonly flying: boolean;
  private readonly drawLimit: number;
  private readonly evaluator: Evaluator;
  private readonly doubt: Score;
  private readonly haste: Score;
  private readonly captureDepth: number;
  private readonly budget: Budget;

  constructor(game: Game, evaluator: Evaluator, captureDepth: number, budget: Budget) {
    this.rules = game.rules;
    this.variant = VARIANTS[game.rules.variant];
    this.points = this.variant.board.all;
    this.flying = game.rules.flying && !this.variant.lineWins;
    this.drawLimit = Math.min(game.rules.drawLimit || NO_LIMIT, NO_LIMIT);
    this.evaluator = evaluator;
    this.doubt = (evaluator.doubt ?? 0) | 0;
    this.haste = (evaluator.haste ?? 0) | 0;
    this.captureDepth = captureDepth;
    this.budget = budget;
    table.reset(budget.expectedNodes);
    resetOrdering();
    beginPath(game);
  }

  /** The score of a turn for its player; `depth` counts the turns after it. Worthless once the budget is spent. */
  scoreTurn(
    turn: TurnCode,
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    quiet: number,
    depth: number,
    ply: number,
    alpha: Score,
    beta: Score,
  ): Score {
    const from = fromBit(turn);
    const take = takeBit(turn);
    const nextTally = tallyAfter(tally, from === 0, take !== 0);
    const nextQuiet = from === 0 || take !== 0 ? 0 : quiet + 1;
    const moved = own ^ from ^ toBit(turn);
    const low = 0 - beforeDelay(beta, this.haste);
    const high = 0 - beforeDelay(alpha, this.haste);
    const score = 0 - this.visit(enemy ^ take, moved, nextTally, nextQuiet, depth, ply + 1, low, high);
    return afterDelay(score, this.haste);
  }

  /** The turn that the search found best in a position, or `NO_TURN`. */
  rememberedTurn(own: PointSet, enemy: PointSet, tally: Tally): TurnCode {
    const slot = table.slotOf(own, enemy, tally);
    return table.holds(slot, own, enemy, tally) ? table.turn(slot) : NO_TURN;
  }

  private visit(
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    quiet: number,
    depth: number,
    ply: number,
    alpha: Score,
    beta: Score,
  ): Score {
    this.dependsOn = NO_PLY;
    if (!this.budget.spend()) return DRAW;
    const empty = this.points & ~(own | enemy);
    if (ownLeft(tally) < FEWEST_STONES) return ply - WIN;
    if (this.variant.lineWins && inMills(this.variant.board, enemy) !== 0) return ply - WIN;
    if (empty === 0) return DRAW;
    const goesAnywhere = this.goesAnywhere(ownHand(tally), ownLeft(tally));
    if (!goesAnywhere && (neighbours(this.variant.board, own) & empty) === 0) return ply - WIN;
    if (quiet >= this.drawLimit) this.dependsOn = ply - quiet;
    else if (quiet >= 4) this.dependsOn = repeatedPly(ply, quiet, own, enemy);
    if (this.dependsOn !== NO_PLY) return DRAW;
    if (this.doubt > 0 && depth > 0 && quiet + depth < this.drawLimit && !isDecisive(beta)) {
      const assured = this.evaluator.evaluate(own, enemy, tally) - (this.doubt >> 1);
      if (assured - ((this.doubt * (2 + Math.min(depth, TRUSTED_DEPTH))) >> 2) >= beta) {
        // The evaluation is sure that the mover has more than is needed. Far from the leaves, a search must agree.
        if (depth <= TRUSTED_DEPTH) return assured;
        const score = this.expand(own, enemy, tally, quiet, depth >> 1, ply, beta - 1, beta);
        if (score >= beta) return score;
      }
    }
    if (depth > 1) return this.expand(own, enemy, tally, quiet, depth, ply, alpha, beta);
    if (depth === 1) return this.lastTurn(own, enemy, tally, quiet, ply, alpha, beta);

    const standing = this.evaluator.evaluate(own, enemy, tally);
    if (standing >= beta || depth + this.captureDepth <= 0) return standing;
    const closing = this.closingPoints(own, empty, goesAnywhere);
    if (closing === 0) return standing;
    return this.followCaptures(own, enemy, tally, closing, depth, ply, standing, alpha, beta);
  }

  private goesAnywhere(hand: number, left: number): boolean {
    return hand > 0 || (this.flying && left === FEWEST_STONES);
  }

  private closingPoints(stones: PointSet, empty: PointSet, goesAnywhere: boolean): PointSet {
    const board = this.variant.board;
    return goesAnywhere ? millPoints(board, stones) & empty : slidingMillPoints(board, stones, empty);
  }

  /** Past the depth the mover may still capture, so that no line is judged in the middle of an exchange. */
  private followCaptures(
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    closing: PointSet,
    depth: number,
    ply: number,
    standing: Score,
    alpha: Score,
    beta: Score,
  ): Score {
    const start = ply * MOST_TURNS;
    const end = generateTurns(this.variant, this.rules, own, enemy, ownHand(tally), closing, turns, start);
    prioritise(this.variant.board, own, enemy, 0, ply, start, end);
    let best = standing;
    for (let at = start; at < end && at < start + 3 && best < beta; at++) {
      bringBestTo(at, end);
      const turn = turnAt(at);
      if (takeBit(turn) === 0) break;
      best = Math.max(
        best,
        this.scoreTurn(turn, own, enemy, tally, 0, depth - 1, ply, Math.max(alpha, best), beta),
      );
    }
    return best;
  }

  /** One turn short of the depth, where most nodes are and neither the table nor sorting repays its cost. */
  private lastTurn(
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    quiet: number,
    ply: number,
    alpha: Score,
    beta: Score,
  ): Score {
    const empty = this.points & ~(own | enemy);
    const start = ply * MOST_TURNS;
    const closing = this.closingPoints(own, empty, this.goesAnywhere(ownHand(tally), ownLeft(tally)));
    const urgent =
      closing || this.closingPoints(enemy, empty, this.goesAnywhere(enemyHand(tally), enemyLeft(tally)));
    let best = -INFINITE;
    let dependsOn = NO_PLY;
    for (
      let left = empty, targets = urgent || killerTarget(ply) & empty || empty;
      left !== 0;
      targets = left
    ) {
      left ^= targets;
      const end = generateTurns(this.variant, this.rules, own, enemy, ownHand(tally), targets, turns, start);
      if (targets === closing) prioritise(this.variant.board, own, enemy, 0, ply, start, end);
      for (let at = start; at < end; at++) {
        if (targets === closing) bringBestTo(at, end);
        const score = this.scoreTurn(
          turnAt(at),
          own,
          enemy,
          tally,
          quiet,
          0,
          ply,
          Math.max(alpha, best),
          beta,
        );
        if (score >= beta) {
          if (urgent === 0) rememberKiller(turnAt(at), ply);
          return score;
        }
        best = Math.max(best, score);
        dependsOn = Math.min(dependsOn, this.dependsOn);
      }
    }
    this.dependsOn = dependsOn;
    return best;
  }

  private expand(
    own: PointSet,
    enemy: PointSet,
    tally: Tally,
    quiet: number,
    depth: number,
    ply: number,
    alpha: Score,
    beta: Score,
  ): Score {
    const slot = table.slotOf(own, enemy, tally);
    let remembered = NO_TURN;
    if (table.holds(slot, own, enemy, tally)) {
      remembered = table.turn(slot);
      // A stored score ignores the draw limit, so it serves only where its search stays short of it.
      if (table.depth(slot) >= depth && quiet + table.depth(slot) < this.drawLimit) {
        const known = seenFromEarlier(table.score(slot), ply);
        const needed = known >= beta ? AT_LEAST : known <= alpha ? AT_MOST : AT_LEAST | AT_MOST;
        if ((table.bound(slot) & needed) === needed) return known;
      }
    }
    enterPath(ply, own, enemy);

    let best = -INFINITE;
    let bestTurn = remembered;
    let dependsOn = NO_PLY;
    // The remembered turn often refutes the line, and then no other needs generating.
    if (remembered !== NO_TURN) {
      best = this.scoreTurn(remembered, own, enemy, tally, quiet, depth - 1, ply, alpha, beta);
      dependsOn = this.dependsOn;
    }
    if (best < beta) {
      const empty = this.points & ~(own | enemy);
      const start = ply * MOST_TURNS;
      const end = generateTurns(this.variant, this.rules, own, enemy, ownHand(tally), empty, turns, start);
      const threats = this.closingPoints(enemy, empty, this.goesAnywhere(enemyHand(tally), enemyLeft(tally)));
      if (this.doubt > 0) prioritiseBySight(this.evaluator, own, enemy, tally, start, end);
      else prioritise(this.variant.board, own, enemy, threats, ply, start, end);
      for (let at = start; at < end && !this.budget.spent; at++) {
        bringBestTo(at, end);
        const turn = turnAt(at);
        if (turn === remembered) continue;
        const floor = Math.max(alpha, best);
        let score = floor + 1;
        if (best !== -INFINITE) {
          const reduction = isOrdinary(at) ? REDUCTIONS[(depth << 5) | Math.min(at - start, 31)] : 0;
          score = this.scoreTurn(
            turn,
            own,
            enemy,
            tally,
            quiet,
            depth - 1 - reduction,
            ply,
            floor,
            floor + 1,
          );
          if (score > floor && reduction > 0) {
            score = this.scoreTurn(turn, own, enemy, tally, quiet, depth - 1, ply, floor, floor + 1);
          }
        }
        if (best === -INFINITE || (score > floor && score < beta)) {
          score = this.scoreTurn(turn, own, enemy, tally, quiet, depth - 1, ply, floor, beta);
        }
        // A refutation rests on its own line alone; any other score rests on all of them.
        dependsOn = score >= beta ? this.dependsOn : Math.min(dependsOn, this.dependsOn);
        if (score <= best) continue;
        best = score;
        if (score > alpha || remembered === NO_TURN) bestTurn = turn;
        if (score >= beta) {
          rememberRefutation(turn, ply, depth, start, at);
          break;
        }
      }
    }
    if (this.budget.spent) return DRAW;

    const holdsAnywhere = dependsOn >= ply;
    const bound = holdsAnywhere ? (best > alpha ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0) : 0;
    table.store(slot, own, enemy, tally, bestTurn, seenFromEarlier(best, 0 - ply), depth, bound);
    this.dependsOn = holdsAnywhere ? NO_PLY : dependsOn;
    return best;
  }
}
