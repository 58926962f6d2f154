import type { profile as turkish } from '../tr/profile.ts';

export const profile: typeof turkish = {
  games: 'The games that you played or imported',
  score: 'Your score against the computer',
  noScore: 'Every game that you finish against the computer is counted here.',
  columns: { wins: 'Wins', draws: 'Draws', losses: 'Losses' },
  tallies: {
    wins: (count) => `${count} ${count === 1 ? 'win' : 'wins'}`,
    draws: (count) => `${count} ${count === 1 ? 'draw' : 'draws'}`,
    losses: (count) => `${count} ${count === 1 ? 'loss' : 'losses'}`,
  },
  reset: 'Reset',
  resetQuestion: 'Reset the score and the opponents beaten? Your games and rating stay.',
  wasReset: 'The score was reset.',
};
