import type { games as turkish } from '../tr/games.ts';

export const games: typeof turkish = {
  title: 'My games',
  none: 'No game has ended yet. The games that you finish or import are kept here.',
  noMatch: 'No game fits your search.',
  count: (count) => `${count.toLocaleString('en')} ${count === 1 ? 'game' : 'games'}`,
  length: (turns) => (Math.ceil(turns / 2) === 1 ? '1 move' : `${Math.ceil(turns / 2)} moves`),
  newer: 'Newer games',
  older: 'Older games',
  columns: { wins: 'Win', draws: 'Draw', losses: 'Loss' },
  unfinished: 'Unfinished',
  forfeited: 'Rated as a loss',
  search: 'Search for a player or event',
  filters: { opponent: 'Opponent', result: 'Result', colour: 'Colour', variant: 'Variant' },
  any: { opponent: 'Any opponent', result: 'Any result', colour: 'Any colour', variant: 'Any variant' },
  foreign: 'Records and analyses',
  viewpoint: 'Colour, win and loss are yours. If you search for a name, they are that player’s.',
  select: 'Select',
  selectAll: 'Select all',
  download: (count) => `Download PGN (${count.toLocaleString('en')})`,
  largeFile: 'This file is too large to be opened here in one piece. To move your games, use a backup.',
  playOn: 'Play on',
  variations: 'This record has variations, which the analysis board shows.',
  delete: 'Delete',
  deleteQuestion: (count) =>
    `Delete ${count === 1 ? 'this game' : `${count.toLocaleString('en')} games`}? The score stays as it is.`,
  deleted: (count) =>
    count === 1 ? 'The game was deleted.' : `${count.toLocaleString('en')} games were deleted.`,
  damaged: (count) => `Damaged games that cannot be shown: ${count}.`,
  failed: 'That did not work: the browser’s storage is blocked or full.',
  troubles: {
    gone: 'This game is not here. It may have been deleted, or be kept on another device.',
    unavailable: 'The browser’s database is blocked or full. Your latest games wait until it can take them.',
    newer:
      'Your games were stored by a newer version and were left alone. Reload the page to get that version.',
  },
};
