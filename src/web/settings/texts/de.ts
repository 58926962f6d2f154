import type { SettingsTexts } from './shape.ts';

export const de: SettingsTexts = {
  variant: 'Spiel',
  variantHelp: {
    nine: '9 Steine; erst setzen, dann ziehen.',
    twelve: '12 Steine; auch Diagonalen sind Linien.',
    lasker: '10 Steine; ziehen darfst du von Anfang an.',
  },
  masterEstimates: 'Diese Variante hat der Meister nicht gelernt; er schätzt.',
  side: 'Deine Farbe',
  random: 'Zufall',
  flying: 'Springen mit drei Steinen',
  on: 'An',
  off: 'Aus',
  drawLimit: 'Remisgrenze',
  drawLimitHelp: 'Züge ohne Schlagen, beide Seiten zusammengezählt.',
  noLimit: 'Keine',
  theme: 'Design',
  themes: { system: 'Auto', light: 'Hell', dark: 'Dunkel' },
  nextGame: 'Diese Partie bleibt, wie sie ist; deine Wahl gilt ab der nächsten.',
};
