import type { SettingsTexts } from './shape.ts';

export const en: SettingsTexts = {
  variant: 'Game',
  variantHelp: {
    nine: '9 stones; place them all, then slide.',
    twelve: '12 stones, and the diagonals are lines too.',
    lasker: '10 stones; place or slide on any turn.',
  },
  masterEstimates: 'Master has not learnt this game; it estimates.',
  side: 'Your side',
  random: 'By lot',
  flying: 'Flying with three stones',
  on: 'On',
  off: 'Off',
  drawLimit: 'Draw limit',
  drawLimitHelp: 'Turns without a capture, both sides’ counted together.',
  noLimit: 'None',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  nextGame: 'This game stays as it is; your choices apply to the next one.',
};
