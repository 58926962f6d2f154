import { COUNT } from './parts.ts';
import { RULES } from './saved-game.ts';
import * as v from './schema.ts';

export const MISTAKE = v.object({
  /** From the rules and the position, so that the same mistake is kept once. */
  id: v.string(),
  rules: RULES,
  position: v.string(),
  played: v.string(),
  best: v.string(),
  /** The coach's kind of fault, if it named one. */
  kind: v.nullable(v.string()),
  made: COUNT,
  /** How often it has been solved when it was due, and when it last came up. */
  solved: COUNT,
  seen: COUNT,
});

/** A mistake of the player's own, which comes back as a puzzle. Times are in milliseconds since 1970. */
export type Mistake = Readonly<v.Output<typeof MISTAKE>>;

/** The days until a mistake comes back: after it is made, after it is solved once, and after it is solved twice. */
const WAITS = [1, 7, 30];

/** From the start of the day, so that last night's mistake is due in the morning. */
export function isDue({ solved, seen }: Mistake, now: number): boolean {
  if (solved >= WAITS.length) return false;
  const day = new Date(seen);
  return now >= new Date(day.getFullYear(), day.getMonth(), day.getDate() + WAITS[solved]).getTime();
}
