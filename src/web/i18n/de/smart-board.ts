import type { smartBoard as turkish } from '../tr/smart-board.ts';

export const smartBoard: typeof turkish = {
  pen: 'Stift',
  penOn: 'Der Stift ist an. Tippe für einen Ring, zieh für einen Pfeil.',
  penOff: 'Der Stift ist aus.',
  wipe: 'Wischen',
  lower: 'Tiefer',
  fullScreen: 'Vollbild',
  leave: 'Beenden',
  ring: (point) => `Ring auf ${point}.`,
  arrow: (from, to) => `Pfeil von ${from} nach ${to}.`,
  rubbedOut: 'Weggewischt.',
  showCoach: 'Rat des Computers zeigen',
  hideCoach: 'Rat des Computers verbergen',
};
