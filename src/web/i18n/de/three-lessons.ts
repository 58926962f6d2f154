import type { threeLessons as turkish } from '../tr/three-lessons.ts';

export const threeLessons: typeof turkish = {
  'three-line': {
    title: 'Drei in einer Reihe',
    summary: 'Die erste Mühle gewinnt',
    text: 'Ihr habt je drei Steine. Erst setzt ihr abwechselnd, dann zieht ihr je einen Schritt auf der Linie. Wer zuerst drei auf einer Linie hat, gewinnt.',
    tasks: ['Setze den letzten Stein zur Mühle', 'Ziehe einen Stein zur Mühle'],
  },
  'three-block': {
    title: 'In den Weg stellen',
    summary: 'Die Mühle verhindern',
    text: 'Schau vor jedem Zug: Kann Schwarz mit einem Zug eine Mühle schließen? Dann geh zuerst auf diesen Punkt.',
    tasks: ['Setze und verhindere die Mühle', 'Ziehe und verhindere die Mühle'],
  },
  'three-trap': {
    title: 'Eine Falle stellen',
    summary: 'Nicht mehr aufzuhalten',
    text: 'Bereite deine Mühle auf einem Punkt vor, den dein Gegner nicht erreicht. Mit Diagonalen ist die Mitte am stärksten: Wer dort beginnt und keinen Fehler macht, gewinnt immer.',
    tasks: ['Bereite eine sichere Mühle vor', 'Schließe jetzt die Mühle', 'Mit Diagonalen: der beste Punkt?'],
  },
};
