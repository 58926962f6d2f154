import type { SettingsTexts } from './shape.ts';

export const de: SettingsTexts = {
  variant: 'Spiel',
  variantHelp: {
    nine: 'Der Klassiker: 9 Steine, erst setzen, dann ziehen.',
    twelve: '12 Steine; auch die Diagonalen sind Linien.',
    lasker: '10 Steine; du darfst von Anfang an auch ziehen.',
  },
  masterEstimates: 'Dieses Spiel hat der Meister nicht gelernt; er schätzt.',
  side: 'Deine Farbe',
  random: 'Losen',
  flying: 'Springen mit drei Steinen',
  on: 'An',
  off: 'Aus',
  drawLimit: 'Remisgrenze',
  drawLimitHelp: 'Züge ohne Schlagen, beide Seiten zusammengezählt.',
  noLimit: 'Keine',
  theme: 'Darstellung',
  themes: { system: 'Automatisch', light: 'Hell', dark: 'Dunkel' },
  nextGame: 'Diese Partie bleibt, wie sie ist; deine Wahl gilt ab der nächsten.',
};
