export const settings = {
  on: 'Açık',
  off: 'Kapalı',
  theme: 'Görünüm',
  themes: { system: 'Otomatik', light: 'Açık', dark: 'Koyu' },
  switches: { sound: 'Ses', vibration: 'Titreşim', motion: 'Animasyon', typing: 'Yazarak oynama' },
};
