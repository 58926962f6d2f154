import { type Board, millPoints, neighbours } from '../rules/board.ts';
import { fromBit, MOST_TURNS, type TurnCode, takeBit, toBit } from '../rules/generator.ts';
import { ALL_POINTS, count } from '../rules/points.ts';
import { FEWEST_STONES } from '../rules/variants.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import type { Evaluator } from './evaluator.ts';
import { MAX_PLY, WIN } from './score.ts';
import { ownLeft, type Tally, tallyAfter } from './tally.ts';

export const NO_TURN: TurnCode = -1;

/**
 * The turns of every position on the search path, one list after another. `prioritise` writes each one's
 * priority above its 15 bits, so that comparing two entries compares their priorities.
 */
export const turns = new Int32Array(MAX_PLY * MOST_TURNS);
const TURN_BITS = 15;

const HISTORY_CEILING = 1 << 13;
const KILLER = 3 * HISTORY_CEILING;
const BLOCK = 5 * HISTORY_CEILING;
const CAPTURE = 7 * HISTORY_CEILING;

/** The last turn that refuted a sibling, by ply. */
const killers = new Int32Array(MAX_PLY);
/** How well each move has done so far, by side. */
const history = new Int32Array(2 << 10);

export function resetOrdering(): void {
  killers.fill(NO_TURN);
  history.fill(0);
}

function historyIndex(turn: TurnCode, ply: number): number {
  return ((ply & 1) << 10) | (turn & 1023);
}

/** Guesses how good each turn is. `threats` are the points at which the enemy could close a mill. */
export function prioritise(
  board: Board,
  own: PointSet,
  enemy: PointSet,
  threats: PointSet,
  ply: number,
  start: number,
  end: number,
): void {
  const killer = killers[ply];
  for (let at = start; at < end; at++) {
    const turn = turns[at];
    const take = takeBit(turn);
    let priority = history[historyIndex(turn, ply)];
    if (take !== 0) priority = CAPTURE + captureMerit(board, own ^ fromBit(turn) ^ toBit(turn), enemy, take);
    else if (toBit(turn) & threats) priority += BLOCK;
    else if (turn === killer) priority = KILLER;
    turns[at] = turn | (priority << TURN_BITS);
  }
}

/** For an evaluation that foresees the tactics, and so guesses better than any rule. All turns count as ordinary. */
export function prioritiseBySight(
  evaluator: Evaluator,
  own: PointSet,
  enemy: PointSet,
  tally: Tally,
  start: number,
  end: number,
): void {
  for (let at = start; at < end; at++) {
    const turn = turns[at];
    const from = fromBit(turn);
    const take = takeBit(turn);
    const next = tallyAfter(tally, from === 0, take !== 0);
    const isOver = ownLeft(next) < FEWEST_STONES;
    const forEnemy = isOver ? -WIN : evaluator.evaluate(enemy ^ take, own ^ from ^ toBit(turn), next);
    turns[at] = turn | ((0 - WIN - forEnemy) << TURN_BITS);
  }
}

/** Best is the capture that leaves the enemy no open mill, gives us one, and takes a mobile stone. */
function captureMerit(board: Board, own: PointSet, enemy: PointSet, take: PointSet): number {
  const empty = ALL_POINTS & ~(own | (enemy ^ take));
  const theirs = count(millPoints(board, enemy ^ take) & empty);
  return (millPoints(board, own) & take ? 6 : 0) - 8 * theirs + count(neighbours(board, take) & empty);
}

/** Brings the most promising of the remaining turns to `at`. Most lists are cut off early, so none is sorted. */
export function bringBestTo(at: number, end: number): void {
  let best = turns[at];
  for (let other = at + 1; other < end; other++) {
    // Exchanges the two where the other is greater, without a branch for the processor to mispredict.
    const gap = (best - turns[other]) | 0;
    const shortfall = gap & (gap >> 31);
    turns[other] += shortfall;
    best = (best - shortfall) | 0;
  }
  turns[at] = best;
}

export function turnAt(at: number): TurnCode {
  return turns[at] & ((1 << TURN_BITS) - 1);
}

/** Whether a listed turn is neither a capture, a block nor a killer. */
export function isOrdinary(at: number): boolean {
  return turns[at] >> TURN_BITS < 2 * HISTORY_CEILING;
}

/** The point on which this ply's last refutation ended, or none. */
export function killerTarget(ply: number): PointSet {
  return toBit(killers[ply]);
}

export function rememberKiller(turn: TurnCode, ply: number): void {
  killers[ply] = turn;
}

/** Credits the turn that refuted a line, and debits those from `start` to `end` that were tried in vain. */
export function rememberRefutation(
  turn: TurnCode,
  ply: number,
  depth: number,
  start: number,
  end: number,
): void {
  if (takeBit(turn) !== 0) return;
  killers[ply] = turn;
  const weight = Math.min(8 * depth * depth, 1024);
  for (let at = start; at < end; at++) {
    const index = historyIndex(turns[at], ply);
    history[index] -= weight + ((history[index] * weight) >> 13);
  }
  const index = historyIndex(turn, ply);
  history[index] += weight - ((history[index] * weight) >> 13);
}
