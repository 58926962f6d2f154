import { stonesLeft } from '../rules/position.ts';
import { opponentOf, type Position } from '../rules/vocabulary.ts';

/** Four counts of four bits each: the mover's and the enemy's stones in hand, then their stones in all. */
export type Tally = number;

export function makeTally(ownHand: number, enemyHand: number, ownLeft: number, enemyLeft: number): Tally {
  return ownHand | (enemyHand << 4) | (ownLeft << 8) | (enemyLeft << 12);
}

export function tallyOf(position: Position): Tally {
  const { hand, mover } = position;
  const waiter = opponentOf(mover);
  return makeTally(hand[mover], hand[waiter], stonesLeft(position, mover), stonesLeft(position, waiter));
}

export function ownHand(tally: Tally): number {
  return tally & 15;
}

export function enemyHand(tally: Tally): number {
  return (tally >> 4) & 15;
}

/** Both sides' together. */
export function placementsLeft(tally: Tally): number {
  return ownHand(tally) + enemyHand(tally);
}

export function ownLeft(tally: Tally): number {
  return (tally >> 8) & 15;
}

export function enemyLeft(tally: Tally): number {
  return tally >> 12;
}

/** The tally as the enemy sees it after the mover's turn. */
export function tallyAfter(tally: Tally, placed: boolean, took: boolean): Tally {
  const after = tally - (placed ? 1 : 0) - (took ? 1 << 12 : 0);
  return ((after & 0x0f0f) << 4) | ((after >> 4) & 0x0f0f);
}
