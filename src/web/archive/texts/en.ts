import type { ArchiveTexts } from './shape.ts';

export const en: ArchiveTexts = {
  title: 'My games',
  none: 'No game has ended yet. Every game that you finish will be kept here.',
  newer: 'Newer games',
  older: 'Older games',
  unreadable: 'This game is damaged and cannot be opened.',
  unavailable: 'The browser’s database is blocked or full. Your latest games wait until it can take them.',
  newerDatabase:
    'Your games were stored by a newer version and were left alone. Reload the page to get that version.',
  failed: 'That did not work: the browser’s storage is blocked or full.',
  download: 'Download',
  delete: 'Delete',
  deleteQuestion: 'Delete this game? The score stays as it is.',
  results: { wins: 'Win', draws: 'Draw', losses: 'Loss' },
  games: (count) => `${count} ${count === 1 ? 'game' : 'games'}`,
  backup: {
    title: 'Your data',
    kept: 'Your games, score, settings and progress are kept in this browser and nowhere else. A backup is one file with all of it. Importing it adds to what is here, and counts no game twice.',
    export: 'Export backup',
    import: 'Import backup',
    erase: 'Erase everything',
    eraseQuestion: 'Erase all games, the score, your settings and your progress? This cannot be undone.',
    erased: 'Everything was erased.',
    working: 'One moment…',
    notSaved: 'But the browser did not allow score and progress to be saved.',
    faults: {
      'not-a-backup': 'This file is not a backup of this game. Nothing was changed.',
      'newer-backup': 'This backup is from a newer version of the game. Nothing was changed.',
      'damaged-backup': 'This backup is damaged or incomplete. Nothing was changed.',
    },
    exported: (name) => `Downloading ${name}.`,
    imported: (games) => `The backup was imported. New games: ${games}.`,
    skipped: (games) => `Damaged games left out: ${games}.`,
  },
};
