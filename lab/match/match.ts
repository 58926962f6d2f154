import type { Game } from '../../src/rules/game.ts';
import { scramble } from '../../src/rules/random.ts';
import { SIDES, type Side } from '../../src/rules/vocabulary.ts';
import type { Player } from './player.ts';
import { type Played, playOut } from './referee.ts';

export interface MatchGame extends Played {
  /** From 0. Games 2n and 2n + 1 are a pair: one opening, with the colours swapped. */
  readonly index: number;
}

export interface MatchOptions {
  /** One for each pair, and used again in turn if there are more pairs. */
  readonly openings: readonly Game[];
  /** Two for each opening unless given. */
  readonly games?: number;
  readonly seed?: number;
  /** Which games to leave out: those played already, or those of another process. */
  readonly skips?: (index: number) => boolean;
  readonly onGame?: (played: MatchGame) => void;
}

export function pairOf(index: number): number {
  return index >> 1;
}

export function sideOfFirst(index: number): Side {
  return SIDES[index % 2];
}

/** Puts what belongs to the first and to the second player on their sides in that game. */
export function bySide<T>(index: number, [first, second]: readonly T[]): Record<Side, T> {
  return sideOfFirst(index) === 'white' ? { white: first, black: second } : { white: second, black: first };
}

/** A game's opening and seed depend on its index alone, so a match can be resumed or split. The caller closes the players. */
export async function playMatch(first: Player, second: Player, options: MatchOptions): Promise<MatchGame[]> {
  const { openings, games = 2 * openings.length, seed = 1, skips, onGame } = options;
  const played: MatchGame[] = [];
  for (let index = 0; index < games; index++) {
    if (skips?.(index)) continue;
    const opening = openings[pairOf(index) % openings.length];
    const game = await playOut(opening, bySide(index, [first, second]), scramble(scramble(seed) + index));
    played.push({ ...game, index });
    onGame?.({ ...game, index });
  }
  return played;
}
