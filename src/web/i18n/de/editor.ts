import type { editor as turkish } from '../tr/editor.ts';

export const editor: typeof turkish = {
  title: 'Aufbauen',
  task: 'Stellung aufbauen',
  help: 'Tippen setzt einen Stein oder entfernt ihn.',
  brush: 'Stein setzen',
  mover: 'Am Zug',
  hands: 'Steine im Vorrat',
  more: (side) => `${side}: Vorrat erhöhen`,
  fewer: (side) => `${side}: Vorrat verringern`,
  emptyHands: 'Beide Vorräte leeren',
  clear: 'Leeren',
  cleared: 'Brett und Vorräte sind leer.',
  clearQuestion: 'Die aufgebauten Steine entfernen?',
  start: 'Partiebeginn',
  done: 'Analyse',
  over: 'In dieser Stellung ist die Partie aus. Ändere, wer am Zug ist, oder entferne einen Stein.',
  faults: {
    'too-many': (side, _other, most) =>
      `${side} hat mehr als ${most} Steine. Nimm welche vom Brett oder aus dem Vorrat.`,
    'too-few': (side) => `${side} braucht mindestens drei Steine. Setze welche oder erhöhe den Vorrat.`,
    hands: () => 'Gleiche die Vorräte an (zieht Schwarz, hat es einen mehr) oder leere beide.',
    turns: () =>
      'Gesetzt wird abwechselnd: Zieht Weiß, stehen gleich viele Steine, sonst hat Weiß einen mehr.',
    line: (side) => `${side} hat eine Mühle, die Partie ist also aus. Versetze einen Stein.`,
    'mill-without-capture': (side, other) =>
      `${side} hat eine Mühle. Entferne einen Stein von ${other}, auch aus dem Vorrat.`,
    'capture-without-mill': (side, other) =>
      `${side} hatte keine Mühle, doch ${other} fehlen Steine. Erhöhe dessen Vorrat.`,
  },
};
