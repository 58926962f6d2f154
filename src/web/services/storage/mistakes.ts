import * as v from 'valibot';
import { COUNT } from './parts.ts';
import { RULES } from './saved-game.ts';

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
export type Mistake = Readonly<v.InferOutput<typeof MISTAKE>>;
