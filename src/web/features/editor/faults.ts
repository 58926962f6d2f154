import { inMills } from '../../../rules/board.ts';
import { count } from '../../../rules/points.ts';
import { stonesLeft } from '../../../rules/position.ts';
import { FEWEST_STONES, VARIANTS } from '../../../rules/variants.ts';
import { opponentOf, type Position, type Rules, SIDES, type Side } from '../../../rules/vocabulary.ts';

export type SetUpFaultKind =
  'too-many' | 'too-few' | 'hands' | 'turns' | 'line' | 'mill-without-capture' | 'capture-without-mill';

export interface SetUpFault {
  readonly kind: SetUpFaultKind;
  /** The side that the fault is about; for the hands, the side to move. */
  readonly side: Side;
}

/** The first sign that no game can go on from a position or have led to it. */
export function setUpFault(rules: Rules, position: Position): SetUpFault | null {
  const { board, stones: most, movesWhilePlacing, lineWins } = VARIANTS[rules.variant];
  const { stones, hand, mover } = position;
  const lost = (side: Side) => most - stonesLeft(position, side);
  const hasMill = (side: Side) => inMills(board, stones[side]) !== 0;
  const areHandsUneven =
    !movesWhilePlacing &&
    hand.white + hand.black > 0 &&
    hand.black - hand.white !== (mover === 'black' ? 1 : 0);
  const faults: Record<SetUpFaultKind, (side: Side) => boolean> = {
    'too-many': (side) => lost(side) < 0,
    'too-few': (side) => stonesLeft(position, side) < FEWEST_STONES,
    hands: (side) => side === mover && areHandsUneven && !lineWins,
    turns: (side) => side === mover && areHandsUneven,
    line: (side) => lineWins && hasMill(side),
    // Under `protected` a mill may have taken nothing, but not the first of a game.
    'mill-without-capture': (side) =>
      hasMill(side) && lost(opponentOf(side)) === 0 && (rules.mills !== 'protected' || lost(side) === 0),
    // While stones are still placed, a mill stays on the board unless one of its stones is taken.
    'capture-without-mill': (side) =>
      !movesWhilePlacing &&
      hand.black > 0 &&
      lost(opponentOf(side)) > 0 &&
      (count(stones[side]) + lost(side) < FEWEST_STONES || (lost(side) === 0 && !hasMill(side))),
  };
  for (const kind of Object.keys(faults) as SetUpFaultKind[]) {
    const side = SIDES.find(faults[kind]);
    if (side) return { kind, side };
  }
  return null;
}
