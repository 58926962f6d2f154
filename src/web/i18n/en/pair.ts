import type { pair as turkish } from '../tr/pair.ts';

export const pair: typeof turkish = {
  players: ['Player 1', 'Player 2'],
  nameOf: ['Player 1’s name', 'Player 2’s name'],
  starter: 'Who starts?',
  seating: 'Seats',
  sideBySide: 'Side by side',
  facing: 'Face to face',
  help: 'Hints and undo',
  allowed: 'Allowed',
  barred: 'Not allowed',
  lot: (name) => `Drawn by lot: ${name} starts.`,
  wins: (count) => `Wins: ${count}`,
  draws: (count) => `${count} ${count === 1 ? 'draw' : 'draws'}`,
  resetScore: 'Reset the score',
  keepScore: 'Keep it',
  afresh: 'The score will start from nil.',
};
