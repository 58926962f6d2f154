import type { threeLessons as turkish } from '../tr/three-lessons.ts';

export const threeLessons: typeof turkish = {
  'three-line': {
    title: 'Line up three',
    summary: 'The first line wins',
    text: 'You each have three stones. First you take turns to place them, then you slide them one step along a line. The first to have three on one line wins.',
    tasks: ['Place your last stone and win', 'Slide a stone and win'],
  },
  'three-block': {
    title: 'Get in the way',
    summary: 'Stop the other side’s line',
    text: 'Before every turn, look: can Black make a line in one turn? If so, go to that point first.',
    tasks: ['Place a stone to stop the line', 'Slide a stone to stop the line'],
  },
  'three-trap': {
    title: 'Set a trap',
    summary: 'A line that cannot be stopped',
    text: 'Prepare your line on a point that your opponent cannot reach. With diagonals the centre is the strongest point: whoever starts there and makes no mistake always wins.',
    tasks: ['Prepare a line nobody can stop', 'Now complete the line', 'With diagonals: take the best point'],
  },
};
