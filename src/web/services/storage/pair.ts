import { opponentOf, SIDES, type Side } from '../../../rules/vocabulary.ts';
import { COLUMNS } from '../../session/session.ts';
import * as v from './schema.ts';

export const SIDE_CHOICES = [...SIDES, 'random'] as const;

/** The first sits at the near edge of the board. The empty text is no name. */
const NAMES = v.tuple([v.string(), v.string()]);

export const PAIR = v.object({
  names: NAMES,
  /** The first player's. */
  side: v.picklist(SIDE_CHOICES),
  /** Whether they sit on opposite sides of the device. */
  facing: v.boolean(),
  /** Whether they play without hints and undo. */
  strict: v.boolean(),
});

/** Two people at this device, and how they have chosen to play. */
export type Pair = Readonly<v.Output<typeof PAIR>>;

/** `result` is the first player's. */
export const PAIR_RESULT = v.object({ id: v.string(), names: NAMES, result: v.picklist(COLUMNS) });
export type PairResult = Readonly<v.Output<typeof PAIR_RESULT>>;

export const MOST_PAIR_RESULTS = 500;

/** `side` is the first player's in this game. */
export function namesBySide({ names }: Pair, side: Side): Record<Side, string> {
  return { [side]: names[0], [opponentOf(side)]: names[1] } as Record<Side, string>;
}
