import type { Game } from '../rules/game.ts';
import { opponentOf, type PointSet } from '../rules/vocabulary.ts';
import { MAX_PLY } from './score.ts';

/** Stands for "no position of the path" where a ply is expected. */
export const NO_PLY = MAX_PLY + 1;

/** Without a draw limit a game can drift for ever; positions older than this are not compared. */
const REMEMBERED = 256;

// Ply 0, the root, is at index REMEMBERED; the game's past lies before it.
const owns = new Int32Array(REMEMBERED + MAX_PLY);
const enemies = new Int32Array(REMEMBERED + MAX_PLY);

/** Starts a path at the end of a game. Of its past, only positions that have stood twice can draw. */
export function beginPath(game: Game): void {
  owns.fill(-1);
  let ply = 0;
  for (let past: Game | null = game; past && ply > -REMEMBERED; past = past.previous, ply--) {
    const { stones, mover } = past.position;
    if (past.occurrences > 1) enterPath(ply, stones[mover], stones[opponentOf(mover)]);
  }
}

export function enterPath(ply: number, own: PointSet, enemy: PointSet): void {
  owns[REMEMBERED + ply] = own;
  enemies[REMEMBERED + ply] = enemy;
}

/**
 * The earlier ply whose repetition here draws, or `NO_PLY`. Inside the search once is enough, since
 * whoever could bring a position back once can do it again.
 */
export function repeatedPly(ply: number, quietTurns: number, own: PointSet, enemy: PointSet): number {
  const oldest = Math.max(REMEMBERED + ply - quietTurns, 0);
  for (let at = REMEMBERED + ply - 4; at >= oldest; at -= 2) {
    if (owns[at] === own && enemies[at] === enemy) return at - REMEMBERED;
  }
  return NO_PLY;
}
