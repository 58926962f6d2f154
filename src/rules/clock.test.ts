import { expect, test } from 'vitest';
import {
  flagged,
  handTo,
  isLow,
  isTimeControl,
  makeClock,
  makeTimeControl,
  parseTimeControl,
  pause,
  press,
  resume,
  TIME_PRESETS,
  timeLeft,
} from './clock.ts';
import { endingOf, withEnding } from './ending.ts';
import { Game } from './game.ts';

const fresh = makeClock({ initial: 60, increment: 2 });
/** White's time runs from the moment 0. */
const started = press(press(fresh, 'white', -90_000), 'black', 0);
const times = (clock, now) => [timeLeft(clock, 'white', now), timeLeft(clock, 'black', now)];

test("each side's first turn costs nothing and adds nothing", () => {
  expect(times(fresh, 1e9)).toEqual([60_000, 60_000]);
  expect(times(press(fresh, 'white', 0), 1e9)).toEqual([60_000, 60_000]);
  expect(times(started, 1500)).toEqual([58_500, 60_000]);
});

test('a turn adds the increment and starts the other time, also after a trip through JSON', () => {
  const clock = JSON.parse(JSON.stringify(press(started, 'white', 5000)));
  expect(times(clock, 6000)).toEqual([57_000, 59_000]);
});

test('a pause costs nothing, and resuming twice gives nothing', () => {
  const paused = pause(started, 1000);
  expect(times(paused, 1e9)).toEqual([59_000, 60_000]);
  expect(times(resume(resume(paused, 50_000), 51_000), 52_000)).toEqual([57_000, 60_000]);
  expect(resume(fresh, 0)).toEqual(fresh);
});

test('the flag falls at 0, and a late turn does not lift it', () => {
  expect([59_999, 60_000].map((now) => flagged(started, now))).toEqual([null, 'white']);
  expect(flagged(press(started, 'white', 60_001), 60_001)).toBe('white');
});

test('a take-back hands the clock over without an increment, and keeps a pause', () => {
  expect(times(handTo(started, 'black', 1000), 3000)).toEqual([59_000, 58_000]);
  expect(times(handTo(pause(started, 1000), 'black', 2000), 9000)).toEqual([59_000, 60_000]);
});

test('a first turn that is taken back is free again', () => {
  expect(handTo(press(fresh, 'white', 0), 'white', 0)).toEqual(fresh);
});

test('setting the device back gives no time', () => {
  expect(times(started, -5000)).toEqual([60_000, 60_000]);
});

test('time is low at a fifth, and at 30 seconds at the earliest', () => {
  expect([47_999, 48_000].map((now) => isLow(started, 'white', now))).toEqual([false, true]);
  const long = press(press(makeClock({ initial: 600, increment: 0 }), 'white', 0), 'black', 0);
  expect([569_999, 570_000].map((now) => isLow(long, 'white', now))).toEqual([false, true]);
});

test('a time control is written as in PGN, and read back', () => {
  const controls = [...TIME_PRESETS, { initial: 90, increment: 0 }];
  expect(controls.map(makeTimeControl)).toEqual(['60+1', '180+2', '300+3', '600+5', '90']);
  expect(controls.map(makeTimeControl).map(parseTimeControl)).toEqual(controls);
});

test('what is no time control is refused', () => {
  for (const text of ['', '-', '9', '10801', '60+181', '40/9000', '60+'])
    expect(parseTimeControl(text)).toBeNull();
  for (const value of [null, undefined, 60, { initial: 60 }, { initial: 60.5, increment: 0 }])
    expect(isTimeControl(value)).toBe(false);
});

test('a loss on time ends the game once', () => {
  const game = Game.begin().loseOnTime('black');
  expect(game.outcome).toEqual({ winner: 'white', reason: 'time' });
  expect(withEnding(Game.begin(), 'black-time').outcome).toEqual(game.outcome);
  expect(endingOf(game)).toBe('black-time');
  expect(() => game.loseOnTime('white')).toThrow('the game is over');
  expect(() => Game.begin().loseOnTime('red')).toThrow('a side is white or black');
});
