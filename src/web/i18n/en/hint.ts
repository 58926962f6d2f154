import type { hint as turkish } from '../tr/hint.ts';

export const hint: typeof turkish = {
  expected: 'Best line',
  estimate: 'In this variant, hints are estimates.',
  again: 'Press Hint again for the turn.',
  ideas: {
    wins: 'You can win with this turn.',
    'closes-mill': 'You can close a mill.',
    'running-mill': 'You can set up a running mill.',
    forks: 'You can threaten two mills at once.',
    'blocks-mill': 'Your opponent is about to close a mill.',
    'opens-mill': 'Open a mill, so that you can close it again.',
    'shuts-in': 'You can shut your opponent in.',
    'prevents-fork': 'Your opponent is about to make a fork.',
    'wins-stone': 'Look for a way to win a stone.',
    'threatens-mill': 'Threaten a mill.',
  },
  squares: ['Look at the outer square.', 'Look at the middle square.', 'Look at the inner square.'],
  lookAt: (point) => `Look at your stone on ${point}.`,
  merits: {
    wins: 'It wins at once.',
    'closes-mill': 'It closes a mill.',
    'running-mill': 'It sets up a running mill.',
    forks: 'A fork: two mills are threatened.',
    'blocks-mill': 'It blocks a mill.',
    'opens-mill': 'It opens a mill, and a stone will fall.',
    'shuts-in': 'It shuts the opponent in.',
    'prevents-fork': 'It prevents a fork.',
    'wins-stone': 'It wins a stone a few turns later.',
    'threatens-mill': 'It threatens a mill.',
  },
};
