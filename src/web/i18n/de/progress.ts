import type { progress as turkish } from '../tr/progress.ts';

export const progress: typeof turkish = {
  rating: 'Wertung',
  unrated: 'Wähle für ein neues Spiel „Passend“, dann stehen deine gewerteten Partien hier.',
  scale: 'Die Skala ist unsere eigene und mit anderen Wertungen nicht vergleichbar.',
  provisional: 'Das Fragezeichen heißt, dass sie noch unsicher ist.',
  course: (games, first, last) => `${games} gewertete Partien. Nach der ersten ${first}, jetzt ${last}.`,
  games: (count) => `${count} gewertete ${count === 1 ? 'Partie' : 'Partien'}`,
  beaten: 'Besiegte Gegner',
  isBeaten: 'besiegt',
  notBeaten: 'noch nicht besiegt',
  errors: 'Deine häufigsten Fehler',
  practise: 'Üben',
  kinds: {
    'misses-win': 'Sieg verpasst',
    'wrong-stone': 'Falschen Stein geschlagen',
    'early-flight': 'Gegner zu früh springen lassen',
    'allows-mill': 'Mühle zugelassen',
    'allows-running-mill': 'Zwickmühle zugelassen',
    'allows-fork': 'Doppelangriff zugelassen',
    'misses-mill': 'Mühle verpasst',
    'gets-shut-in': 'Eingesperrt worden',
    'loses-stone': 'Einige Züge später einen Stein verloren',
    'fork-follows': 'Doppelangriff nicht kommen sehen',
    'shut-in-follows': 'Blockade nicht kommen sehen',
  },
};
