import type { ColourWords } from '../colours.ts';

export const colours: ColourWords = {
  red: {
    Black: 'Red',
    black: 'red',
    'Black’s': 'Red’s',
  },
};
