/** The outer, middle and inner square, each clockwise from its top-left corner. */
// biome-ignore format: one square a row
export const POINTS = [
  'a7', 'd7', 'g7', 'g4', 'g1', 'd1', 'a1', 'a4',
  'b6', 'd6', 'f6', 'f4', 'f2', 'd2', 'b2', 'b4',
  'c5', 'd5', 'e5', 'e4', 'e3', 'd3', 'c3', 'c4',
] as const;

/** The points of every board. The small one shares the names a1, b2 and c3 with the large one. */
export const POINT_NAMES = [...POINTS, 'a2', 'a3', 'b1', 'b3', 'c1', 'c2'] as const;
export type Point = (typeof POINT_NAMES)[number];

/** A set of points as an integer: bit `i` stands for `POINT_NAMES[i]`. The large board needs 24 bits. */
export type PointSet = number;

export const SIDES = ['white', 'black'] as const;
export type Side = (typeof SIDES)[number];

export const VARIANT_NAMES = ['nine', 'twelve', 'lasker', 'three', 'three-diagonal'] as const;
export type VariantName = (typeof VARIANT_NAMES)[number];

/** Which stones a mill may take: none from a mill unless all stand in mills, never one from a mill, or any. */
export const MILL_RULES = ['unless-all', 'protected', 'unprotected'] as const;
export type MillRule = (typeof MILL_RULES)[number];

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export const RESULTS = ['1-0', '0-1', '1/2-1/2', '*'] as const;
export type Result = (typeof RESULTS)[number];

export const REASONS = [
  'two-stones',
  'blocked',
  'repetition',
  'move-limit',
  'full-board',
  'line',
  'resigned',
  'agreed',
  'time',
] as const;
export type Reason = (typeof REASONS)[number];

export type Phase = 'placing' | 'sliding' | 'flying';

export interface Rules {
  readonly variant: VariantName;
  readonly flying: boolean;
  /** Turns in a row without a capture or a placement, both sides' together, that draw. 0: no limit. */
  readonly drawLimit: number;
  readonly mills: MillRule;
}

export interface Position {
  readonly stones: Readonly<Record<Side, PointSet>>;
  readonly hand: Readonly<Record<Side, number>>;
  readonly mover: Side;
  /** Turns since the last capture or placement. */
  readonly quietTurns: number;
  /** Set for the nine points of Üç Taş. Without it, the stones stand on the 24 points. */
  readonly board?: 'small';
}

/** One player's whole move. A placement has no `from`; a turn that takes nothing has no `take`. */
export interface Turn {
  readonly from: Point | null;
  readonly to: Point;
  readonly take: Point | null;
}

export interface Outcome {
  /** `null` in a draw. */
  readonly winner: Side | null;
  readonly reason: Reason;
}

export function opponentOf(side: Side): Side {
  return side === 'white' ? 'black' : 'white';
}

export function isOneOf<T>(values: readonly T[], value: unknown): value is T {
  return values.includes(value as T);
}
