import type { handout as turkish } from '../tr/handout.ts';

export const handout: typeof turkish = {
  open: 'Hand out',
  title: 'Puzzle set',
  puzzles: (count) => `${count} ${count === 1 ? 'puzzle' : 'puzzles'}`,
  help: 'Pupils scan the code or open the link. At the end, each sees their result on their own screen.',
  qr: 'QR code of the link',
  link: 'Link',
  tryIt: 'Try it yourself',
  reach: {
    computer: 'Only this computer can open the link and its code. For a class, start the server with:',
    lan: 'Only devices on this network can open the link and its code.',
  },
  toResult: 'See result',
  result: 'Your result',
  solved: (solved, all) => `Solved: ${solved} of ${all}`,
  firstTry: (count) => `At the first try: ${count}`,
  marks: { clean: 'At the first try', helped: 'With help or another try', unsolved: 'Not solved' },
  show: 'Show this screen to your teacher. Your result is not sent anywhere.',
  again: 'Start again',
  againQuestion: 'Erase this result and start again?',
  erased: 'The result is erased.',
  faults: {
    empty: () => 'It names no puzzle.',
    cut: () => 'Its end is cut off. Ask for the whole link again.',
    long: (most) => `A set has at most ${most} puzzles.`,
    unknown: (id) => `There is no puzzle ${id}.`,
    twice: (id) => `It names the puzzle ${id} twice.`,
  },
};
