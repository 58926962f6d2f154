import type { newGame as turkish } from '../tr/new-game.ts';

export const newGame: typeof turkish = {
  start: 'Start',
  onward: 'Next',
  who: 'With whom?',
  rivals: { computer: 'Computer', here: 'Two players', elsewhere: 'A friend elsewhere' },
  masterEstimates: 'Master is weaker under these rules.',
  unrated: 'unrated.',
  side: 'Your side',
  random: 'Random',
  moreRules: 'Rules',
  kept: 'The game on the board will wait among your games in progress.',
  games: { nine: 'Nine Men', three: 'Three Men', twelve: 'Twelve Men', lasker: 'Lasker' },
  diagonals: { name: 'Diagonal lines', three: 'Without', 'three-diagonal': 'With' },
  threeLimit: 'Slides, counting both sides.',
  rules: {
    variant: {
      name: 'Game',
      help: {
        nine: '9 stones; place them all, then slide.',
        twelve: '12 stones, and the diagonals are lines too.',
        lasker: '10 stones; you may slide from the start.',
        three: '3 stones; the first line wins. With perfect play it is a draw.',
        'three-diagonal': '3 stones; the first line wins. With perfect play the starter wins.',
      },
    },
    flying: { name: 'Flying with three stones', values: { on: 'On', off: 'Off' } },
    drawLimit: {
      name: 'Draw limit',
      help: 'Turns without a capture, counting both sides.',
      values: { 0: 'None' },
    },
    mills: {
      name: 'Taking from a mill',
      help: {
        'unless-all': 'A stone in a mill is safe, unless all its side’s stones are in mills.',
        protected:
          'If all the other side’s stones are in mills, your mill takes nothing. The game is not rated.',
        unprotected: 'A mill takes any stone. The game is not rated.',
      },
      values: { 'unless-all': 'If all are in mills', protected: 'Never', unprotected: 'Always' },
    },
  },
};
