import { pointsOf } from '../../rules/points.ts';
import { type Point, type Position, SIDES, type Side } from '../../rules/vocabulary.ts';

export type Stones = Position['stones'];

export interface Changes {
  /** `from` is `null` for a stone that was not on the board. */
  readonly arrivals: readonly { side: Side; from: Point | null; to: Point }[];
  readonly departures: readonly { side: Side; point: Point }[];
}

/** How one picture becomes the next. One stone gone and one come, of the same side, is a stone that moved. */
export function changesBetween(before: Stones, after: Stones): Changes {
  const bySide = SIDES.map((side) => {
    const gone = pointsOf(before[side] & ~after[side]);
    const come = pointsOf(after[side] & ~before[side]);
    const moved = gone.length === 1 && come.length === 1;
    return {
      arrivals: come.map((to) => ({ side, from: moved ? gone[0] : null, to })),
      departures: moved ? [] : gone.map((point) => ({ side, point })),
    };
  });
  return {
    arrivals: bySide.flatMap(({ arrivals }) => arrivals),
    departures: bySide.flatMap(({ departures }) => departures),
  };
}
