import type { classroom as turkish } from '../tr/classroom.ts';

export const classroom: typeof turkish = {
  forTeachers: 'Für Lehrkräfte',
  title: 'Arbeitsblätter',
  tile: { title: 'Arbeitsblätter und Links', detail: 'Ausdrucken oder per QR-Code verteilen' },
  kind: 'Was brauchst du?',
  kinds: { puzzles: 'Aufgaben', lesson: 'Lektion', board: 'Leeres Brett' },
  theme: 'Thema',
  grade: 'Schwierigkeit',
  count: 'Zahl der Aufgaben',
  mixed: 'Gemischt',
  game: 'Spiel',
  print: 'Drucken',
  redraw: 'Andere Aufgaben wählen',
  few: (count) => `Zu diesem Thema gibt es in dieser Schwierigkeit nur ${count} Aufgaben.`,
  none: 'Zu diesem Thema gibt es in dieser Schwierigkeit keine Aufgabe. Ändere eins von beiden.',
  pages: (count) => `${count} ${count === 1 ? 'Seite' : 'Seiten'} mit Aufgaben und 1 mit den Lösungen.`,
  preview: 'Druckvorschau',
  paper: {
    name: 'Name',
    form: 'Klasse',
    date: 'Datum',
    answer: 'Antwort',
    howTo:
      'Schreib den ersten Zug auf. Setzen: d6. Ziehen: d6-d5. Mühle, die einen Stein schlägt: d6xa1. Wer nur noch drei Steine hat, darf springen.',
    key: 'Lösungen',
    rightTurns: 'Richtige erste Züge',
    line: 'So kann es weitergehen',
    keyNote:
      'Jeder genannte erste Zug ist richtig. Ein Schrägstrich trennt die Steine, die man schlagen darf.',
    scanPuzzles: 'Scanne den Code, um dieselben Aufgaben am Bildschirm zu lösen.',
    scanLesson: 'Scanne den Code, um die Lektion zu öffnen.',
    stones: (count) => `Jede Seite hat ${count} Steine. Schneide sie aus oder nimm Knöpfe.`,
  },
};
