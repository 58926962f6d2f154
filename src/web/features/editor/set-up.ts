import { placedOn } from '../../../rules/layout.ts';
import { count, setOf } from '../../../rules/points.ts';
import { startPosition, stoneAt, stonesLeft } from '../../../rules/position.ts';
import { boardOf, hasCaptures, VARIANTS } from '../../../rules/variants.ts';
import { type Point, type Position, type Rules, SIDES, type Side } from '../../../rules/vocabulary.ts';

/** A position in the making. It may be none that a game can reach. */
export interface SetUp {
  readonly rules: Rules;
  readonly stones: Position['stones'];
  /**
   * Each side's stones on the board and in hand together, so that a stone comes from the hand and goes back to it.
   * Both are 0 once placing is over: stones then come and go freely.
   */
  readonly owned: Readonly<Record<Side, number>>;
  readonly mover: Side;
}

function bySide(value: (side: Side) => number): Record<Side, number> {
  return { white: value('white'), black: value('black') };
}

export function setUpOf(rules: Rules, position: Position): SetUp {
  const { stones, hand, mover } = position;
  // Where nothing is ever taken, a stone that is off the board is in the hand.
  if (!hasCaptures(rules))
    return { rules, stones, mover, owned: bySide(() => VARIANTS[rules.variant].stones) };
  const isPlacing = hand.white + hand.black > 0;
  return { rules, stones, mover, owned: bySide((side) => (isPlacing ? stonesLeft(position, side) : 0)) };
}

export function positionOf({ rules, stones, owned, mover }: SetUp): Position {
  const hand = bySide((side) => Math.max(0, owned[side] - count(stones[side])));
  return placedOn(boardOf(rules), { stones, hand, mover, quietTurns: 0 });
}

/** Gives a point that content, whatever it held. */
export function filled(setUp: SetUp, point: Point, content: Side | 'none'): SetUp {
  const stones = bySide((side) =>
    side === content ? setUp.stones[side] | setOf(point) : setUp.stones[side] & ~setOf(point),
  );
  return withFittingMover({ ...setUp, stones });
}

/** Puts a stone of that side on a point, or takes that same stone off. */
export function toggled(setUp: SetUp, point: Point, side: Side): SetUp {
  return filled(setUp, point, stoneAt(positionOf(setUp), point) === side ? 'none' : side);
}

export function withHands(setUp: SetUp, hands: Partial<Position['hand']>): SetUp {
  const position = positionOf(setUp);
  return withFittingMover(setUpOf(setUp.rules, { ...position, hand: { ...position.hand, ...hands } }));
}

/** The hands grow or shrink with the variant's number of stones. Another board starts empty. */
export function withRules(setUp: SetUp, rules: Rules): SetUp {
  if (boardOf(rules).name !== boardOf(setUp.rules).name) return setUpOf(rules, startPosition(rules));
  const more = VARIANTS[rules.variant].stones - VARIANTS[setUp.rules.variant].stones;
  const owned = bySide((side) => setUp.owned[side] && Math.max(0, setUp.owned[side] + more));
  return { ...setUp, rules, owned };
}

/** While the sides place in turn, their hands say whose turn it is. */
function withFittingMover(setUp: SetUp): SetUp {
  const { hand } = positionOf(setUp);
  if (hand.black === 0 || VARIANTS[setUp.rules.variant].movesWhilePlacing) return setUp;
  return { ...setUp, mover: SIDES[hand.black - hand.white] ?? setUp.mover };
}
