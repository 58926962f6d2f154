import type { hint as turkish } from '../tr/hint.ts';

export const hint: typeof turkish = {
  expected: 'Beste Fortsetzung',
  estimate: 'In dieser Variante sind Tipps geschätzt.',
  again: 'Drücke noch einmal Tipp, um den Zug zu sehen.',
  ideas: {
    wins: 'Du kannst mit diesem Zug gewinnen.',
    'closes-mill': 'Du kannst eine Mühle schließen.',
    'running-mill': 'Du kannst eine Zwickmühle bauen.',
    forks: 'Du kannst mit zwei Mühlen zugleich drohen.',
    'blocks-mill': 'Vorsicht, es droht eine Mühle.',
    'opens-mill': 'Öffne eine Mühle, um sie neu zu schließen.',
    'shuts-in': 'Du kannst den Gegner einsperren.',
    'prevents-fork': 'Vorsicht, es droht ein Doppelangriff.',
    'wins-stone': 'Suche einen Weg, einen Stein zu gewinnen.',
    'threatens-mill': 'Drohe mit einer Mühle.',
  },
  squares: [
    'Sieh dir das äußere Quadrat an.',
    'Sieh dir das mittlere Quadrat an.',
    'Sieh dir das innere Quadrat an.',
  ],
  lookAt: (point) => `Sieh dir deinen Stein auf ${point} an.`,
  merits: {
    wins: 'Gewinnt sofort.',
    'closes-mill': 'Schließt eine Mühle.',
    'running-mill': 'Baut eine Zwickmühle.',
    forks: 'Doppelangriff: Zwei Mühlen drohen.',
    'blocks-mill': 'Verhindert eine Mühle.',
    'opens-mill': 'Öffnet eine Mühle; ein Stein fällt.',
    'shuts-in': 'Sperrt den Gegner ein.',
    'prevents-fork': 'Verhindert einen Doppelangriff.',
    'wins-stone': 'Gewinnt voraussichtlich einen Stein.',
    'threatens-mill': 'Droht mit einer Mühle.',
  },
};
