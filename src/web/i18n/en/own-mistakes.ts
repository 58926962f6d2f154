import type { ownMistakes as turkish } from '../tr/own-mistakes.ts';

export const ownMistakes: typeof turkish = {
  title: 'Your mistakes',
  due: (count) => (count > 0 ? `${count} due` : 'None due for now'),
  lead: 'Your mistakes against the computer come back here after a day, a week and a month.',
  practise: 'Practise anyway',
  made: (date) => `Your game of ${date}`,
  finished: 'All done',
  puzzles: 'Solve puzzles',
};
