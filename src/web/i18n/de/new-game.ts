import type { newGame as turkish } from '../tr/new-game.ts';

export const newGame: typeof turkish = {
  start: 'Start',
  onward: 'Weiter',
  who: 'Mit wem?',
  rivals: { computer: 'Computer', here: 'Zu zweit', elsewhere: 'Aus der Ferne' },
  masterEstimates: 'Mit diesen Regeln spielt der Meister schwächer.',
  unrated: 'ohne Wertung.',
  side: 'Deine Farbe',
  random: 'Zufall',
  moreRules: 'Regeln',
  kept: 'Die Partie auf dem Brett bleibt bei deinen laufenden Partien.',
  games: { nine: 'Mühle', three: 'Dreier', twelve: 'Zwölfer', lasker: 'Lasker' },
  diagonals: { name: 'Diagonalen', three: 'Ohne', 'three-diagonal': 'Mit' },
  threeLimit: 'Züge nach dem Setzen, beide Seiten zusammengezählt.',
  rules: {
    variant: {
      name: 'Spiel',
      help: {
        nine: '9 Steine; erst setzen, dann ziehen.',
        twelve: '12 Steine; auch Diagonalen sind Linien.',
        lasker: '10 Steine; ziehen darfst du von Anfang an.',
        three: '3 Steine; die erste Mühle gewinnt. Ohne Fehler endet es remis.',
        'three-diagonal': '3 Steine; die erste Mühle gewinnt. Ohne Fehler siegt, wer beginnt.',
      },
    },
    flying: { name: 'Springen mit drei Steinen', values: { on: 'An', off: 'Aus' } },
    drawLimit: {
      name: 'Remisgrenze',
      help: 'Züge ohne Schlagen, beide Seiten zusammengezählt.',
      values: { 0: 'Keine' },
    },
    mills: {
      name: 'Aus Mühlen schlagen',
      help: {
        'unless-all': 'Ein Stein in einer Mühle ist sicher, außer alle Steine seiner Seite stehen in Mühlen.',
        protected:
          'Stehen alle Steine des Gegners in Mühlen, schlägt deine Mühle nichts. Die Partie wird nicht gewertet.',
        unprotected: 'Eine Mühle schlägt jeden Stein. Die Partie wird nicht gewertet.',
      },
      values: { 'unless-all': 'Nur notfalls', protected: 'Nie', unprotected: 'Immer' },
    },
  },
};
