import type { Opponent } from '../../notation/link.ts';
import type { Game } from '../../rules/game.ts';
import { levelOf, STRENGTH_OF_LEVEL, type Strength } from '../../rules/strength.ts';
import { opponentOf, SIDES, type Side, type Turn } from '../../rules/vocabulary.ts';

export type Player =
  | { readonly kind: 'local'; readonly name?: string }
  | { readonly kind: 'engine'; readonly strength: Strength }
  | { readonly kind: 'remote'; readonly name: string }
  | { readonly kind: 'script' };

export type Players = Readonly<Record<Side, Player>>;

/** The computer, a friend's device and a puzzle's answer all look like this to a session. */
export interface TurnSource {
  next(game: Game, signal: AbortSignal): Promise<Turn>;
}

export const BOTH_LOCAL: Players = { white: { kind: 'local' }, black: { kind: 'local' } };

/** The person at this device has `side`, and `rival` the other. */
export function against(rival: Player, side: Side): Players {
  return { ...BOTH_LOCAL, [opponentOf(side)]: rival };
}

/** The side of the one person at this device; `null` if there are two, or none. */
export function ownSideOf(players: Players): Side | null {
  const local = SIDES.filter((side) => players[side].kind === 'local');
  return local.length === 1 ? local[0] : null;
}

/** The strength of an opponent as links and storage name it; `null` for a second person. */
export function strengthOf(opponent: Opponent): Strength | null {
  if (opponent === 'human') return null;
  return typeof opponent === 'number' ? opponent : STRENGTH_OF_LEVEL[opponent];
}

/** The reverse of `strengthOf`. The four levels go by their names. */
export function opponentWith(strength: Strength | null): Opponent {
  return strength === null ? 'human' : (levelOf(strength) ?? strength);
}

export function playersOf(opponent: Opponent, side: Side, names?: Readonly<Record<Side, string>>): Players {
  const strength = strengthOf(opponent);
  if (strength) return against({ kind: 'engine', strength }, side);
  return names
    ? { white: { kind: 'local', name: names.white }, black: { kind: 'local', name: names.black } }
    : BOTH_LOCAL;
}
