import type { progress as turkish } from '../tr/progress.ts';

export const progress: typeof turkish = {
  rating: 'Rating',
  unrated: 'Choose “Suits me” for a new game, and your rated games will show here.',
  scale: 'The scale is our own, and cannot be compared with ratings elsewhere.',
  provisional: 'The question mark means that it has not settled yet.',
  course: (games, first, last) => `${games} rated games. ${first} after the first, and ${last} now.`,
  games: (count) => `${count} rated ${count === 1 ? 'game' : 'games'}`,
  beaten: 'Opponents beaten',
  isBeaten: 'beaten',
  notBeaten: 'not beaten yet',
  errors: 'Your commonest errors',
  practise: 'Practise',
  kinds: {
    'misses-win': 'Missing a win',
    'wrong-stone': 'Taking the wrong stone',
    'early-flight': 'Letting the opponent fly too soon',
    'allows-mill': 'Allowing a mill',
    'allows-running-mill': 'Allowing a running mill',
    'allows-fork': 'Allowing a fork',
    'misses-mill': 'Missing a mill',
    'gets-shut-in': 'Getting shut in',
    'loses-stone': 'Losing a stone a few turns later',
    'fork-follows': 'Not seeing a fork coming',
    'shut-in-follows': 'Not seeing a blockade coming',
  },
};
