import type { coach as turkish } from '../tr/coach.ts';

export const coach: typeof turkish = {
  failed: 'Der Trainer antwortet nicht. Prüfe die Verbindung.',
  unlearnt:
    'Diese Regeln hat der Trainer nicht gelernt. Was nicht „bewiesen“ oder „exakt“ heißt, ist geschätzt.',
  noLimit: 'Exakte Werte gelten ohne Zuglimit.',
  previous: 'Zurück',
  next: 'Weiter',
  inHand: (white, black) => `Vorrat: Weiß ${white}, Schwarz ${black}`,
  outlook: {
    draw: 'Remis',
    wins: (side) => `${side} gewinnt`,
    estimated: (result) => `Schätzung: ${result}.`,
    exact: (result) => `Exakt: ${result}.`,
    unlimited: (result) => `Exakt, ohne Zuglimit: ${result}.`,
    proved: (result, turns) => `Bewiesen: ${result}${turns > 1 ? ` binnen ${turns} Zügen` : ''}.`,
  },
  address: {
    tree: 'Die Analyse ist unvollständig oder beschädigt.',
    missing:
      'Diese Partie liegt nicht auf diesem Gerät. Vielleicht wurde sie gelöscht oder woanders gespeichert.',
    strict: 'Diese Partie wird ohne Hilfe gespielt. Nach dem Ende kannst du sie untersuchen.',
    unreadable: 'Die gespeicherten Partien sind nicht lesbar. Vielleicht sperrt der Browser den Speicher.',
    emptyBoard: 'Leeres Brett öffnen',
  },
};
