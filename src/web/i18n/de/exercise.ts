import type { exercise as turkish } from '../tr/exercise.ts';

export const exercise: typeof turkish = {
  right: 'Richtig!',
  wrong: 'Es gibt Besseres',
  judging: 'Dein Zug wird geprüft',
  showing: 'Die Lösung läuft',
  shown: 'So geht es',
  held: 'Remis gehalten!',
  misses: {
    move: 'Das war es nicht. Versuch einen anderen Zug.',
    capture: 'Richtige Mühle, aber der falsche Stein.',
    unjudged: 'Dein Zug ließ sich nicht prüfen. Versuch es noch einmal.',
  },
  look: (points) => `Schau auf ${points}.`,
  seeking: 'Ein Tipp wird gesucht…',
  over: 'Hier ist kein Zug mehr zu spielen.',
  hint: 'Tipp',
  solution: 'Lösung',
  restart: 'Von vorn',
  tryAgain: 'Noch mal',
  next: 'Weiter',
  skip: 'Auslassen',
  done: 'geschafft',
};
