import type { smartBoard as turkish } from '../tr/smart-board.ts';

export const smartBoard: typeof turkish = {
  pen: 'Pen',
  penOn: 'The pen is on. Tap for a ring, drag for an arrow.',
  penOff: 'The pen is off.',
  wipe: 'Wipe',
  lower: 'Lower',
  fullScreen: 'Full screen',
  leave: 'Leave',
  ring: (point) => `Ring on ${point}.`,
  arrow: (from, to) => `Arrow from ${from} to ${to}.`,
  rubbedOut: 'Rubbed out.',
  showCoach: 'Show the computer’s advice',
  hideCoach: 'Hide the computer’s advice',
};
