// All that the first load knows of the games with a friend on another device. features/friend does the rest.
import { signal } from '@preact/signals';
import type { Command } from '../ui/command.ts';
import { STORAGE_KEY } from './storage/store.ts';

/** A line in the list of games in progress. */
export interface GameRow {
  readonly id: string;
  readonly title: string;
  readonly detail: string;
  /** What the game waits for from this player, if anything. */
  readonly due?: string;
  readonly resume: Command;
  readonly discard: Command;
}

/** Each game has a key of its own in `localStorage`, which begins with this. */
export const FRIEND_GAME_KEY = `${STORAGE_KEY}.friend.`;

export const friendRows = signal<readonly GameRow[]>([]);

export function hasFriendGames(): boolean {
  try {
    return Object.keys(localStorage).some((key) => key.startsWith(FRIEND_GAME_KEY));
  } catch {
    return false;
  }
}
