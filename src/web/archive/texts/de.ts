import type { ArchiveTexts } from './shape.ts';

export const de: ArchiveTexts = {
  title: 'Meine Partien',
  none: 'Noch ist keine Partie zu Ende. Jede, die du beendest, wird hier aufbewahrt.',
  newer: 'Neuere Partien',
  older: 'Ältere Partien',
  unreadable: 'Diese Partie ist beschädigt und lässt sich nicht öffnen.',
  unavailable:
    'Die Datenbank des Browsers ist gesperrt oder voll. Deine letzten Partien warten, bis sie wieder etwas aufnimmt.',
  newerDatabase:
    'Deine Partien stammen von einer neueren Version und bleiben unberührt. Lade die Seite neu, um diese Version zu erhalten.',
  failed: 'Das ging nicht: Der Speicher des Browsers ist gesperrt oder voll.',
  download: 'Speichern',
  delete: 'Löschen',
  deleteQuestion: 'Diese Partie löschen? Die Bilanz bleibt, wie sie ist.',
  results: { wins: 'Sieg', draws: 'Remis', losses: 'Niederlage' },
  games: (count) => `${count} ${count === 1 ? 'Partie' : 'Partien'}`,
  backup: {
    title: 'Deine Daten',
    kept: 'Partien, Bilanz, Einstellungen und Fortschritt liegen nur in diesem Browser. Eine Sicherung fasst alles in einer Datei zusammen. Beim Laden kommt sie zum Vorhandenen hinzu; keine Partie zählt doppelt.',
    export: 'Sicherung speichern',
    import: 'Sicherung laden',
    erase: 'Alles löschen',
    eraseQuestion:
      'Alle Partien, Bilanz, Einstellungen und Fortschritt löschen? Das lässt sich nicht rückgängig machen.',
    erased: 'Alles wurde gelöscht.',
    working: 'Einen Moment …',
    notSaved: 'Bilanz und Fortschritt ließ der Browser aber nicht speichern.',
    faults: {
      'not-a-backup': 'Diese Datei ist keine Sicherung dieses Spiels. Nichts wurde geändert.',
      'newer-backup': 'Diese Sicherung stammt von einer neueren Version. Nichts wurde geändert.',
      'damaged-backup': 'Diese Sicherung ist beschädigt oder unvollständig. Nichts wurde geändert.',
    },
    exported: (name) => `${name} wird heruntergeladen.`,
    imported: (games) => `Die Sicherung ist geladen. Neue Partien: ${games}.`,
    skipped: (games) => `Beschädigt und deshalb ausgelassen: ${games}.`,
  },
};
