export const profile = {
  games: 'Oynadığın ve yüklediğin oyunlar',
  score: 'Bilgisayara karşı skorun',
  noScore: 'Bilgisayara karşı bitirdiğin her oyun buraya yazılır.',
  columns: { wins: 'Galibiyet', draws: 'Beraberlik', losses: 'Mağlubiyet' },
  tallies: {
    wins: (count: number) => `${count} galibiyet`,
    draws: (count: number) => `${count} beraberlik`,
    losses: (count: number) => `${count} mağlubiyet`,
  },
  reset: 'Sıfırla',
  resetQuestion: 'Skor ve yendiğin rakipler sıfırlansın mı? Oyunların ve puanın silinmez.',
  wasReset: 'Skor sıfırlandı.',
};
