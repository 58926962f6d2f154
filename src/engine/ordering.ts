import { type Board, millPoints, neighbours } from '../rules/board.ts';
import { fromBit, MOST_TURNS, type TurnCode, takeBit, toBit } from '../rules/generator.ts';
import { ALL_POINTS, count } from '../rules/points.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { MAX_PLY } from './score.ts';

export const NO_TURN: TurnCode = -1;

/** The turns of every position on the search path, one list after another. */
export const turns = new Int32Array(MAX_PLY * MOST_TURNS);
const priorities = new Int32Array(MAX_PLY * MOST_TURNS);

const CAPTURE = 1 << 24;
const BLOCK = 1 << 22;
const KILLER = 1 << 20;
const HISTORY_CEILING = 1 << 14;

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
    if (take !== 0)
      priorities[at] = CAPTURE + captureMerit(board, own ^ fromBit(turn) ^ toBit(turn), enemy, take);
    else {
      const urgency = toBit(turn) & threats ? BLOCK : turn === killer ? KILLER : 0;
      priorities[at] = urgency + history[historyIndex(turn, ply)];
    }
  }
}

/** Best is the capture that leaves the enemy no open mill, gives us one, and takes a mobile stone. */
function captureMerit(board: Board, own: PointSet, enemy: PointSet, take: PointSet): number {
  const empty = ALL_POINTS & ~(own | (enemy ^ take));
  const theirs = count(millPoints(board, enemy ^ take) & empty);
  return (millPoints(board, own) & take ? 6 : 0) - 8 * theirs + count(neighbours(board, take) & empty);
}

/** Brings the most promising of the remaining turns to `at`. Most lists are cut off early, so none is sorted. */
export function takeBest(at: number, end: number): TurnCode {
  let best = at;
  let highest = priorities[at];
  for (let other = at + 1; other < end; other++) {
    if (priorities[other] > highest) {
      best = other;
      highest = priorities[other];
    }
  }
  const turn = turns[best];
  turns[best] = turns[at];
  priorities[best] = priorities[at];
  turns[at] = turn;
  priorities[at] = highest;
  return turn;
}

/** Whether the turn last brought to `at` is neither a capture, a block nor a killer. */
export function isOrdinary(at: number): boolean {
  return priorities[at] <= HISTORY_CEILING;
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
  const weight = Math.min(16 * depth * depth, 2048);
  for (let at = start; at < end; at++) {
    const index = historyIndex(turns[at], ply);
    history[index] -= weight + ((history[index] * weight) >> 14);
  }
  const index = historyIndex(turn, ply);
  history[index] += weight - ((history[index] * weight) >> 14);
}
