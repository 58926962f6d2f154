export const explorer = {
  title: 'Açılış gezgini',
  open: 'Açılış',
  turn: 'Hamle',
  value: 'Kesin değer',
  own: 'Oyunların',
  threat: 'tehdit',
  losing: (losing: number, all: number) => `kaybeden yanıt: ${losing} / ${all}`,
  results: (wins: number, draws: number, losses: number) =>
    `${wins} galibiyet, ${draws} beraberlik, ${losses} mağlubiyet`,
  fromHere: {
    white: (results: string) => `Buradan Beyaz olarak: ${results}.`,
    black: (results: string) => `Buradan Siyah olarak: ${results}.`,
  },
  noGames: 'Oyunlarında bu konuma gelmedin.',
  notes: {
    beyond: 'Açılışta kesin değerler ilk dokuz taş için var.',
    coming: 'Kesin değerler indiriliyor.',
    failed: 'Kesin değerler yüklenemedi. Bağlantın varken sayfayı yenile.',
    none: 'Bu kurallar için kesin değer yok.',
  },
};
