import type { newGame as turkish } from '../tr/new-game.ts';

export const newGame: typeof turkish = {
  start: 'Start',
  onward: 'Next',
  who: 'With whom?',
  rivals: { computer: 'Computer', here: 'Two players', elsewhere: 'A friend elsewhere' },
  masterEstimates: 'Master is weaker in this variant.',
  side: 'Your side',
  random: 'Random',
  moreRules: 'Rules',
  kept: 'The game on the board will wait among your games in progress.',
  rules: {
    variant: {
      name: 'Game',
      help: {
        nine: '9 stones; place them all, then slide.',
        twelve: '12 stones, and the diagonals are lines too.',
        lasker: '10 stones; you may slide from the start.',
      },
    },
    flying: { name: 'Flying with three stones', values: { on: 'On', off: 'Off' } },
    drawLimit: {
      name: 'Draw limit',
      help: 'Turns without a capture, counting both sides.',
      values: { 0: 'None' },
    },
  },
};
