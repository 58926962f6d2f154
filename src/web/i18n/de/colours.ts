import type { ColourWords } from '../colours.ts';

export const colours: ColourWords = {
  red: {
    Schwarz: 'Rot',
    Schwarze: 'Rote',
    schwarze: 'rote',
    schwarzen: 'roten',
    schwarzer: 'roter',
    schwarzes: 'rotes',
  },
};
