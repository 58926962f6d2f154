import type { link as turkish } from '../tr/link.ts';

export const link: typeof turkish = {
  refused: (why) => `The link could not be opened. ${why}`,
  value: (field, text) => `${text} is not a valid value for ${field}.`,
  turn: (move, text, why) => `${move}, ${text}: ${why}`,
  ending: 'Its turns end the game, so it cannot have another ending.',
  length: (most) => `It may hold at most ${most} turns.`,
  positions: {
    'bad-position-text': 'The position cannot be read',
    'malformed-position': 'The position is not valid',
    'too-many-stones': 'The position has too many stones',
    'too-few-stones': 'The position has too few stones',
    'wrong-board': 'The position is not on this game’s board',
    'two-lines': 'Both sides have a line of three',
  },
};
