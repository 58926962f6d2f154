import type { pair as turkish } from '../tr/pair.ts';

export const pair: typeof turkish = {
  players: ['Spieler 1', 'Spieler 2'],
  nameOf: ['Name Spieler 1', 'Name Spieler 2'],
  starter: 'Wer beginnt?',
  seating: 'Plätze',
  sideBySide: 'Nebeneinander',
  facing: 'Gegenüber',
  help: 'Tipp und Zurück',
  allowed: 'Erlaubt',
  barred: 'Verboten',
  lot: (name) => `Ausgelost: ${name} beginnt.`,
  wins: (count) => `Siege: ${count}`,
  draws: (count) => `${count} Remis`,
  resetScore: 'Stand löschen',
  keepScore: 'Behalten',
  afresh: 'Es geht bei null los.',
};
