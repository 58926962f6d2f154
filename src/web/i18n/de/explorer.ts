import type { explorer as turkish } from '../tr/explorer.ts';

export const explorer: typeof turkish = {
  title: 'Eröffnungen erkunden',
  open: 'Eröffnung',
  turn: 'Zug',
  value: 'Exakter Wert',
  own: 'Deine Partien',
  threat: 'Drohung',
  losing: (losing, all) => `Verlustantworten: ${losing}/${all}`,
  results: (wins, draws, losses) => `${wins} gewonnen, ${draws} remis, ${losses} verloren`,
  fromHere: {
    white: (results) => `Von hier mit Weiß: ${results}.`,
    black: (results) => `Von hier mit Schwarz: ${results}.`,
  },
  noGames: 'Keine deiner Partien kam hierher.',
  notes: {
    beyond: 'In der Eröffnung gibt es exakte Werte für die ersten neun Steine.',
    coming: 'Die exakten Werte werden geladen.',
    failed: 'Die exakten Werte ließen sich nicht laden. Lade die Seite neu, wenn du online bist.',
    none: 'Für diese Regeln gibt es keine exakten Werte.',
  },
};
