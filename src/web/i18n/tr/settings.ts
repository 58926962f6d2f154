export const settings = {
  on: 'Açık',
  off: 'Kapalı',
  theme: 'Görünüm',
  themes: { system: 'Otomatik', light: 'Açık', dark: 'Koyu' },
  look: 'Tahta ve taşlar',
  looks: { wood: 'Ahşap', school: 'Okul takımı', marble: 'Mermer' },
  switches: { sound: 'Ses', vibration: 'Titreşim', motion: 'Animasyon', typing: 'Yazarak oynama' },
};
