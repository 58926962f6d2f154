import type { ownMistakes as turkish } from '../tr/own-mistakes.ts';

export const ownMistakes: typeof turkish = {
  title: 'Deine Fehler',
  due: (count) => (count > 0 ? `${count} fällig` : 'Im Moment ist keiner fällig'),
  lead: 'Deine Fehler gegen den Computer kommen hier nach einem Tag, einer Woche und einem Monat wieder.',
  practise: 'Trotzdem üben',
  made: (date) => `Deine Partie vom ${date}`,
  finished: 'Alles geschafft',
  puzzles: 'Aufgaben lösen',
};
