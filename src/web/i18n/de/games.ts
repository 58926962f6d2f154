import type { games as turkish } from '../tr/games.ts';

export const games: typeof turkish = {
  title: 'Meine Partien',
  none: 'Noch ist keine Partie zu Ende. Was du beendest oder lädst, wird hier aufbewahrt.',
  noMatch: 'Keine Partie passt zu deiner Suche.',
  count: (count) => `${count.toLocaleString('de')} ${count === 1 ? 'Partie' : 'Partien'}`,
  length: (turns) => (Math.ceil(turns / 2) === 1 ? '1 Zug' : `${Math.ceil(turns / 2)} Züge`),
  newer: 'Neuere Partien',
  older: 'Ältere Partien',
  columns: { wins: 'Sieg', draws: 'Remis', losses: 'Niederlage' },
  unfinished: 'Nicht beendet',
  forfeited: 'Als Niederlage gewertet',
  search: 'Name oder Turnier suchen',
  filters: { opponent: 'Gegner', result: 'Ergebnis', colour: 'Farbe', variant: 'Spielart' },
  any: { opponent: 'Alle Gegner', result: 'Jedes Ende', colour: 'Jede Farbe', variant: 'Jede Spielart' },
  foreign: 'Notationen und Analysen',
  viewpoint:
    'Farbe, Sieg und Niederlage gelten für dich. Suchst du einen Namen, gelten sie für diese Person.',
  select: 'Auswählen',
  selectAll: 'Alle auswählen',
  download: (count) => `Als PGN (${count.toLocaleString('de')})`,
  largeFile: 'Diese Datei ist zu groß, um sie hier am Stück zu öffnen. Für einen Umzug nimm eine Sicherung.',
  playOn: 'Weiterspielen',
  variations: 'Diese Notation hat Varianten. Das Analysebrett zeigt sie.',
  delete: 'Löschen',
  deleteQuestion: (count) =>
    `${count === 1 ? 'Diese Partie' : `${count.toLocaleString('de')} Partien`} löschen? Die Bilanz bleibt, wie sie ist.`,
  deleted: (count) =>
    count === 1 ? 'Die Partie ist gelöscht.' : `${count.toLocaleString('de')} Partien sind gelöscht.`,
  damaged: (count) => `Beschädigte Partien, die sich nicht zeigen lassen: ${count}.`,
  failed: 'Das ging nicht: Der Speicher des Browsers ist gesperrt oder voll.',
  troubles: {
    gone: 'Diese Partie ist nicht hier. Vielleicht wurde sie gelöscht oder liegt auf einem anderen Gerät.',
    unavailable:
      'Die Datenbank des Browsers ist gesperrt oder voll. Deine letzten Partien warten, bis sie wieder etwas aufnimmt.',
    newer:
      'Deine Partien stammen von einer neueren Version und bleiben unberührt. Lade die Seite neu, um diese Version zu erhalten.',
  },
};
