import type { SettingsTexts } from './shape.ts';

export const tr: SettingsTexts = {
  variant: 'Oyun',
  variantHelp: {
    nine: '9 taş; önce yerleştir, sonra sür.',
    twelve: '12 taş; çapraz çizgiler de oyunda.',
    lasker: '10 taş; elinde taş varken de sürebilirsin.',
  },
  masterEstimates: 'Usta bu türü öğrenmedi; tahminle oynar.',
  side: 'Rengin',
  random: 'Kura',
  flying: 'Üç taş kalınca uçma',
  on: 'Açık',
  off: 'Kapalı',
  drawLimit: 'Beraberlik sınırı',
  drawLimitHelp: 'Taş alınmadan geçen hamle sayısı; iki tarafınki birlikte sayılır.',
  noLimit: 'Sınırsız',
  theme: 'Görünüm',
  themes: { system: 'Otomatik', light: 'Açık', dark: 'Koyu' },
  nextGame: 'Tahtadaki oyun değişmez; seçimlerin yeni oyunda geçerli olur.',
};
