import type { newGame as turkish } from '../tr/new-game.ts';

export const newGame: typeof turkish = {
  start: 'Start',
  onward: 'Weiter',
  who: 'Mit wem?',
  rivals: { computer: 'Computer', here: 'Zu zweit', elsewhere: 'Aus der Ferne' },
  masterEstimates: 'In dieser Variante spielt der Meister schwächer.',
  side: 'Deine Farbe',
  random: 'Zufall',
  moreRules: 'Regeln',
  kept: 'Die Partie auf dem Brett bleibt bei deinen laufenden Partien.',
  rules: {
    variant: {
      name: 'Spiel',
      help: {
        nine: '9 Steine; erst setzen, dann ziehen.',
        twelve: '12 Steine; auch Diagonalen sind Linien.',
        lasker: '10 Steine; ziehen darfst du von Anfang an.',
      },
    },
    flying: { name: 'Springen mit drei Steinen', values: { on: 'An', off: 'Aus' } },
    drawLimit: {
      name: 'Remisgrenze',
      help: 'Züge ohne Schlagen, beide Seiten zusammengezählt.',
      values: { 0: 'Keine' },
    },
  },
};
