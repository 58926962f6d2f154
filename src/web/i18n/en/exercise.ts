import type { exercise as turkish } from '../tr/exercise.ts';

export const exercise: typeof turkish = {
  right: 'Right!',
  wrong: 'There is a better turn',
  judging: 'Checking your turn',
  showing: 'Playing the solution',
  shown: 'That was the solution',
  held: 'You held the draw!',
  misses: {
    move: 'That was not it. Try another turn.',
    capture: 'The right mill, but take another stone.',
    unjudged: 'Your turn could not be checked. Try it again.',
  },
  look: (points) => `Look at ${points}.`,
  seeking: 'Looking for a hint…',
  over: 'There is no turn left to play here.',
  hint: 'Hint',
  solution: 'Solution',
  restart: 'Start again',
  tryAgain: 'Try again',
  next: 'Next',
  skip: 'Skip',
  done: 'done',
};
