import { capturable, millPoints, neighbours } from './board.ts';
import { count, indexOfPoint, lowestIndex } from './points.ts';
import { FEWEST_STONES, type Variant } from './variants.ts';
import { POINT_NAMES, type PointSet, type Rules, type Turn } from './vocabulary.ts';

/** A turn in 15 bits, for code that must not allocate: the indices of `to`, `from` and `take`. */
export type TurnCode = number;

const NO_POINT = 30;
const ANY_POINT: PointSet = 0x3fffffff;
const NO_CAPTURE = NO_POINT << 10;

/** Room for the turns of any one position: 12 stones, 4 steps each, 12 captures, and the placements. */
export const MOST_TURNS = 768;

export function toBit(code: TurnCode): PointSet {
  return 1 << (code & 31);
}

/** Empty for a placement. */
export function fromBit(code: TurnCode): PointSet {
  return (1 << ((code >> 5) & 31)) & ANY_POINT;
}

/** Empty where nothing is taken. */
export function takeBit(code: TurnCode): PointSet {
  return (1 << ((code >> 10) & 31)) & ANY_POINT;
}

export function encodeTurn({ from, to, take }: Turn): TurnCode {
  const origin = from ? indexOfPoint(from) : NO_POINT;
  const taken = take ? indexOfPoint(take) : NO_POINT;
  return indexOfPoint(to) | (origin << 5) | (taken << 10);
}

export function decodeTurn(code: TurnCode): Turn {
  return {
    from: POINT_NAMES[(code >> 5) & 31] ?? null,
    to: POINT_NAMES[code & 31],
    take: POINT_NAMES[code >> 10] ?? null,
  };
}

/**
 * The one move generator. Writes the turns that end on one of the empty points `targets` into `out` from
 * `start` on, and returns where they end. It does not ask whether the game is over. `variant` is that of the rules,
 * which a search looks up once.
 */
export function generateTurns(
  variant: Variant,
  rules: Rules,
  own: PointSet,
  enemy: PointSet,
  hand: number,
  targets: PointSet,
  out: Int32Array,
  start: number,
): number {
  const board = variant.board;
  const captures = !variant.lineWins;
  const lined = captures ? millPoints(board, own) & targets : 0;
  const prey = lined === 0 ? 0 : capturable(board, enemy, rules.mills);
  const closing = prey === 0 ? 0 : lined;
  let end = start;
  if (hand > 0) {
    for (let rest = targets; rest !== 0; rest &= rest - 1) {
      const move = lowestIndex(rest) | (NO_POINT << 5);
      if (rest & -rest & closing) end = addCaptures(move, prey, out, end);
      else out[end++] = move | NO_CAPTURE;
    }
    if (!variant.movesWhilePlacing) return end;
  }
  const flies = rules.flying && captures && count(own) + hand === FEWEST_STONES;
  for (let movers = flies ? own : own & neighbours(board, targets); movers !== 0; movers &= movers - 1) {
    const stone = movers & -movers;
    const origin = lowestIndex(movers) << 5;
    const reach = flies ? targets : neighbours(board, stone) & targets;
    const closable = reach & closing ? millPoints(board, own ^ stone) : 0;
    for (let rest = reach; rest !== 0; rest &= rest - 1) {
      const move = lowestIndex(rest) | origin;
      if (rest & -rest & closable) end = addCaptures(move, prey, out, end);
      else out[end++] = move | NO_CAPTURE;
    }
  }
  return end;
}

function addCaptures(move: number, prey: PointSet, out: Int32Array, start: number): number {
  let end = start;
  for (let rest = prey; rest !== 0; rest &= rest - 1) out[end++] = move | (lowestIndex(rest) << 10);
  return end;
}
