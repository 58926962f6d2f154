import type { clock as turkish } from '../tr/clock.ts';

export const clock: typeof turkish = {
  title: 'Clock',
  none: 'None',
  custom: 'Custom',
  initial: 'Minutes for each',
  increment: 'Extra seconds a turn',
  badInitial: (seconds, minutes) =>
    `The time must be between ${seconds} seconds and ${minutes} minutes. Write minutes, such as 5, 2.5 or 0:30.`,
  badIncrement: (most) => `The extra seconds must be a whole number from 0 to ${most}.`,
  minutes: (count) => `${count} ${count === 1 ? 'minute' : 'minutes'}`,
  seconds: (count) => `${count} ${count === 1 ? 'second' : 'seconds'}`,
  eachHas: (time) => `${time} for each side.`,
  eachTurnAdds: (time) => `Every turn adds ${time}.`,
  left: (side, time) => `${side}: ${time}`,
  low: (side, time) => `${side} is short of time: ${time} left.`,
  noClock: 'This game has no clock.',
  untimed: 'The computer is not timed.',
  pause: 'Pause',
  resume: 'Continue',
  paused: 'The clock is paused.',
  pausedTitle: 'Clock paused',
  resumed: 'The clock is running again.',
  withRules: 'Rules and clock',
};
