import type { inProgress as turkish } from '../tr/in-progress.ts';

export const inProgress: typeof turkish = {
  title: 'Games in progress',
  resume: (game) => `Resume: ${game}`,
  discard: 'Delete',
  discarded: 'The game was deleted.',
  due: 'waiting for you',
  atMove: (move) => `move ${move}`,
  question: (game) => `Delete this game? ${game}`,
  ratedQuestion: (game) => `Deleting this game counts as a loss for your rating. Delete it? ${game}`,
};
