import { MOST_BACKUP_MEGABYTES } from '../../../notation/limits.ts';
import type { backup as turkish } from '../tr/backup.ts';

export const backup: typeof turkish = {
  reminder: 'Deine Partien liegen nur in diesem Browser.',
  remindedAction: 'Jetzt sichern',
  title: 'Sicherung',
  kept: 'Partien, Bilanz und Fortschritt liegen nur in diesem Browser, und er kann sie löschen, wenn du lange wegbleibst. Eine Sicherung fasst alles außer laufenden Partien mit Freunden in einer Datei zusammen. Beim Laden kommt sie zum Vorhandenen hinzu.',
  export: 'Sicherung speichern',
  import: 'Sicherung laden',
  erase: 'Alles löschen',
  eraseQuestion:
    'Alle Partien, Bilanz, Einstellungen und Fortschritt löschen? Das lässt sich nicht rückgängig machen.',
  erased: 'Alles wurde gelöscht.',
  partlyErased: 'Der Browser sperrt einen Teil seines Speichers. Alles andere wurde gelöscht.',
  working: 'Einen Moment …',
  imported: (games) => `Die Sicherung ist geladen. Neue Partien: ${games}.`,
  skipped: (games) => `Beschädigt und deshalb ausgelassen: ${games}.`,
  notSaved: 'Bilanz und Fortschritt ließ der Browser aber nicht speichern.',
  exportedWithoutGames:
    'Sie enthält Bilanz, Einstellungen und Fortschritt, aber nicht „Meine Partien“: Die Datenbank des Browsers ließ sich nicht öffnen.',
  importedWithoutGames:
    'Bilanz, Einstellungen und Fortschritt sind geladen, die beendeten Partien nicht: Die Datenbank des Browsers ist gesperrt oder voll.',
  unreadable: 'Diese Datei ließ sich nicht lesen.',
  unchanged: 'Nichts wurde geändert.',
  faults: {
    'not-a-backup':
      'Diese Datei ist keine Sicherung dieses Spiels. Notationen lädst du unter „Meine Partien“.',
    'newer-backup': 'Diese Sicherung stammt von einer neueren Version.',
    'damaged-backup': 'Diese Sicherung ist beschädigt oder unvollständig.',
    'large-backup': `Eine Sicherung darf höchstens ${MOST_BACKUP_MEGABYTES} MB groß sein.`,
  },
};
