export const smartBoard = {
  pen: 'Çiz',
  penOn: 'Çizim açık. Halka için dokun, ok için sürükle.',
  penOff: 'Çizim kapalı.',
  wipe: 'Çizimi sil',
  lower: 'Alçalt',
  fullScreen: 'Tam ekran',
  leave: 'Çık',
  ring: (point: string) => `Halka: ${point}.`,
  arrow: (from: string, to: string) => `Ok: ${from}, ${to}.`,
  rubbedOut: 'Silindi.',
  showCoach: 'Bilgisayarın önerilerini göster',
  hideCoach: 'Bilgisayarın önerilerini gizle',
};
