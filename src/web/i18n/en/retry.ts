import type { retry as turkish } from '../tr/retry.ts';

export const retry: typeof turkish = {
  title: 'Your mistakes',
  open: 'Try your mistakes',
  help: 'Each position is from just before a mistake. Any turn as good as the best one counts.',
  looking: 'Looking for mistakes',
  none: 'No mistakes to try again',
  right: 'Well found!',
  again: 'Once more',
  found: 'Found',
  missed: 'Not found',
  place: (number, count) => `Mistake ${number} of ${count}`,
  task: (played) => `${played} was played. Find a better turn.`,
  result: (found, count) => `You found ${found} of ${count}`,
};
