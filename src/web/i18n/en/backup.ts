import { MOST_BACKUP_MEGABYTES } from '../../../notation/limits.ts';
import type { backup as turkish } from '../tr/backup.ts';

export const backup: typeof turkish = {
  reminder: 'Your games are kept only in this browser.',
  remindedAction: 'Make a backup',
  title: 'Backup',
  kept: 'Your games, score and progress are kept only in this browser, which may clear them if you stay away for long. A backup is one file with all of it, except unfinished games with a friend. Importing it adds to what is here.',
  export: 'Export backup',
  import: 'Import backup',
  erase: 'Erase everything',
  eraseQuestion: 'Erase all games, the score, your settings and your progress? This cannot be undone.',
  erased: 'Everything was erased.',
  partlyErased: 'The browser blocks a part of its storage. All the rest was erased.',
  working: 'One moment…',
  imported: (games) => `The backup was imported. New games: ${games}.`,
  skipped: (games) => `Damaged games left out: ${games}.`,
  notSaved: 'But the browser did not allow score and progress to be saved.',
  exportedWithoutGames:
    'It holds your score, settings and progress, but not My games: the browser’s database could not be opened.',
  importedWithoutGames:
    'Score, settings and progress were imported, but not the finished games: the browser’s database is blocked or full.',
  unreadable: 'This file could not be read.',
  unchanged: 'Nothing was changed.',
  faults: {
    'not-a-backup': 'This file is not a backup of this game. Records of games are opened from My games.',
    'newer-backup': 'This backup is from a newer version of the game.',
    'damaged-backup': 'This backup is damaged or incomplete.',
    'large-backup': `A backup can be at most ${MOST_BACKUP_MEGABYTES} MB.`,
  },
};
