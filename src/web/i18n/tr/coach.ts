export const coach = {
  failed: 'Antrenör yanıt vermedi. İnternet bağlantını kontrol et.',
  unlearnt: 'Antrenör bu kurallarda daha zayıftır; “kesin” demedikçe söyledikleri tahmindir.',
  noLimit: 'Kesin değerler hamle sınırı olmadığını varsayar.',
  previous: 'Önceki',
  next: 'Sonraki',
  inHand: (white: number, black: number) => `Elde: Beyaz ${white}, Siyah ${black}`,
  outlook: {
    draw: 'beraberlik',
    wins: (side: string) => `${side} kazanır`,
    estimated: (result: string) => `Tahmin: ${result}.`,
    exact: (result: string) => `Kesin: ${result}.`,
    unlimited: (result: string) => `Kesin (hamle sınırı yoksa): ${result}.`,
    proved: (result: string, turns: number) =>
      `Kesin: ${turns > 1 ? `en geç ${turns} hamlede ` : ''}${result}.`,
  },
  address: {
    tree: 'Analiz eksik kopyalanmış ya da bozulmuş.',
    missing: 'Bu oyun bu cihazda kayıtlı değil. Silinmiş ya da başka bir cihazda kaydedilmiş olabilir.',
    strict: 'Bu oyun yardımsız oynanıyor; bitince inceleyebilirsin.',
    unreadable: 'Kayıtlı oyunlar okunamadı. Tarayıcı kayda izin vermiyor olabilir.',
    emptyBoard: 'Boş tahtayı aç',
  },
};
