import type { drills as turkish } from '../tr/drills.ts';

export const drills: typeof turkish = {
  title: 'Endspiele',
  lead: 'Du spielst mit Weiß gegen den Meister. Jede Stellung lässt sich gegen jedes Gegenspiel gewinnen oder halten, bevor 50 Züge ohne Schlagen die Partie beenden.',
  summary: 'Wenige Steine, gegen den Meister',
  unknown: 'Dieses Endspiel gibt es nicht',
  rule: 'Ein Versuch mit Zurücknehmen oder Tipp zählt nicht.',
  uncounted: {
    undo: 'Mit Zurücknehmen zählt der Versuch nicht.',
    hint: 'Mit einem Tipp zählt der Versuch nicht.',
  },
  another: 'Andere Stellung',
  goals: { win: 'Gewinne die Partie', hold: 'Halte das Remis' },
  number: (start, starts) => `Stellung ${start} von ${starts}`,
  endgames: {
    '3v3': {
      title: '3 gegen 3',
      advice:
        'Beide springen, und die erste Mühle gewinnt. Erzwinge mit Drohungen die Antworten von Schwarz, bis ein Zug zwei Mühlen droht.',
    },
    '3v4': {
      title: '3 gegen 4',
      advice:
        'Eine schwarze Mühle beendet die Partie. Prüfe vor jedem Zug, wo Schwarz sie schließen könnte, und lass den Stein stehen, der sie verhindert.',
    },
    '7v3': {
      title: '7 gegen 3',
      advice:
        'Schwarz springt, blockiert aber nur einen Punkt je Zug. Öffne zwei Mühlen zugleich und behalte die drei schwarzen Steine im Auge.',
    },
    '7v4': {
      title: '7 gegen 4',
      advice:
        'Schlägst du noch einen Stein, darf Schwarz springen. Enge die vier Steine ein und schlag erst, wenn eine zweite Mühle bereit ist.',
    },
    '6v4': {
      title: '6 gegen 4',
      advice:
        'Wer zu früh schlägt, kommt meist nur zum Remis. Sperre Schwarz ein, oder schlag erst, wenn danach zwei Mühlen offen sind.',
    },
  },
};
