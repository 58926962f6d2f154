// A clock is plain data, so it can be stored as JSON. Every `now` is in milliseconds, as from `Date.now()`.

import { opponentOf, SIDES, type Side } from './vocabulary.ts';

/** Both in whole seconds: each side's time at the start, and what each of its turns adds. */
export interface TimeControl {
  readonly initial: number;
  readonly increment: number;
}

export const TIME_PRESETS: readonly TimeControl[] = [
  { initial: 60, increment: 1 },
  { initial: 180, increment: 2 },
  { initial: 300, increment: 3 },
  { initial: 600, increment: 5 },
];

export const TIME_LIMITS = {
  initial: { least: 10, most: 3 * 60 * 60 },
  increment: { least: 0, most: 180 },
} as const;

export interface Clock {
  readonly control: TimeControl;
  /** Milliseconds, as they stood at `since`. */
  readonly left: Readonly<Record<Side, number>>;
  /** Each side's first turn is free, so that nobody loses time before both are at the board. */
  readonly freeTurns: number;
  /** Whose time is being used; `null` until the free turns are played. */
  readonly mover: Side | null;
  /** `null` while the clock stands still. */
  readonly since: number | null;
}

export function isTimeControl(value: unknown): value is TimeControl {
  return (['initial', 'increment'] as const).every((field) => {
    const seconds = (value as TimeControl | null)?.[field] ?? Number.NaN;
    const { least, most } = TIME_LIMITS[field];
    return Number.isInteger(seconds) && seconds >= least && seconds <= most;
  });
}

/** As in PGN's `TimeControl` tag: `300+3`, or `300` without an increment. */
export function makeTimeControl({ initial, increment }: TimeControl): string {
  return increment > 0 ? `${initial}+${increment}` : String(initial);
}

/** `null` for any other text, and for times outside the limits. */
export function parseTimeControl(text: string): TimeControl | null {
  const [, initial, increment = '0'] = /^(\d+)(?:\+(\d+))?$/.exec(text) ?? [];
  const control = { initial: Number(initial), increment: Number(increment) };
  return isTimeControl(control) ? control : null;
}

export function makeClock({ initial, increment }: TimeControl): Clock {
  const left = { white: initial * 1000, black: initial * 1000 };
  return { control: { initial, increment }, left, freeTurns: SIDES.length, mover: null, since: null };
}

/** In milliseconds, never below 0. A device's time that is set back gives nobody time. */
export function timeLeft({ left, mover, since }: Clock, side: Side, now: number): number {
  const used = side === mover && since !== null ? Math.max(0, now - since) : 0;
  return Math.max(0, left[side] - used);
}

/** The side whose time is up, if any. */
export function flagged(clock: Clock, now: number): Side | null {
  return SIDES.find((side) => timeLeft(clock, side, now) === 0) ?? null;
}

/** Time to warn: a fifth of the initial time is left, but at least 5 and at most 30 seconds. */
export function isLow(clock: Clock, side: Side, now: number): boolean {
  return timeLeft(clock, side, now) <= Math.min(30, Math.max(5, clock.control.initial / 5)) * 1000;
}

/** `side` has made a turn. That ends a pause, but cannot save a side whose time is up. */
export function press(clock: Clock, side: Side, now: number): Clock {
  if (clock.freeTurns > 1) return { ...clock, freeTurns: clock.freeTurns - 1 };
  const still = pause(clock, now);
  if (flagged(still, now)) return still;
  const gain = clock.freeTurns > 0 ? 0 : clock.control.increment * 1000;
  const left = { ...still.left, [side]: still.left[side] + gain };
  return { ...still, left, freeTurns: 0, mover: opponentOf(side), since: now };
}

/** After turns were taken back, `side` is to move. Time that was used stays used. */
export function handTo(clock: Clock, side: Side, now: number): Clock {
  if (!clock.mover) return makeClock(clock.control);
  return { ...pause(clock, now), mover: side, since: clock.since === null ? null : now };
}

/** Also for the end of a game. */
export function pause(clock: Clock, now: number): Clock {
  const left = { white: timeLeft(clock, 'white', now), black: timeLeft(clock, 'black', now) };
  return { ...clock, left, since: null };
}

export function resume(clock: Clock, now: number): Clock {
  return clock.mover && clock.since === null ? { ...clock, since: now } : clock;
}
