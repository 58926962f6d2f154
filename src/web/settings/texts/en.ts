import type { SettingsTexts } from './shape.ts';

export const en: SettingsTexts = {
  variant: 'Game',
  variantHelp: {
    nine: '9 stones; place them all, then slide.',
    twelve: '12 stones, and the diagonals are lines too.',
    lasker: '10 stones; you may slide from the start.',
  },
  masterEstimates: 'Master has not learnt this variant; it estimates.',
  side: 'Your side',
  random: 'Random',
  flying: 'Flying with three stones',
  on: 'On',
  off: 'Off',
  drawLimit: 'Draw limit',
  drawLimitHelp: 'Turns without a capture, counting both sides.',
  noLimit: 'None',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  nextGame: 'This game stays as it is; your choices apply to the next one.',
};
