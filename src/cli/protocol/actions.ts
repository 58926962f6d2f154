import { makeTurn } from '../../notation/turn.ts';
import type { Turn } from '../../rules/vocabulary.ts';

/** The protocol's word for a turn without its capture: `d6` or `d6-d5`. */
export function moveAction(turn: Turn): string {
  return makeTurn({ ...turn, take: null });
}

/** A capture is an action of its own: `d6xa1` is `d6` and then `xa1`. */
export function actionsOf(turn: Turn): string[] {
  return turn.take ? [moveAction(turn), `x${turn.take}`] : [moveAction(turn)];
}
