export const newGame = {
  start: 'Başla',
  onward: 'Devam',
  who: 'Kiminle?',
  rivals: { computer: 'Bilgisayarla', here: 'İki kişilik', elsewhere: 'Uzaktaki arkadaşla' },
  masterEstimates: 'Usta bu kurallarla daha zayıf oynar.',
  unrated: 'puansız.',
  side: 'Rengin',
  random: 'Kura',
  moreRules: 'Kurallar',
  kept: 'Tahtadaki oyun, süren oyunlar arasında seni bekler.',
  games: { nine: 'Dokuz Taş', three: 'Üç Taş', twelve: 'On İki Taş', lasker: 'Lasker' },
  diagonals: { name: 'Çapraz çizgiler', three: 'Yok', 'three-diagonal': 'Var' },
  threeLimit: 'Sürme hamlelerinin sayısı; iki tarafınki birlikte sayılır.',
  rules: {
    variant: {
      name: 'Oyun',
      help: {
        nine: '9 taş; önce yerleştir, sonra sür.',
        twelve: '12 taş; çapraz çizgiler de oyunda.',
        lasker: '10 taş; elinde taş varken de sürebilirsin.',
        three: '3 taş; ilk üçlüyü yapan kazanır. İki taraf da hatasız oynarsa berabere biter.',
        'three-diagonal': '3 taş; ilk üçlüyü yapan kazanır. Başlayan hatasız oynarsa hep kazanır.',
      },
    },
    flying: { name: 'Üç taş kalınca uçma', values: { on: 'Açık', off: 'Kapalı' } },
    drawLimit: {
      name: 'Beraberlik sınırı',
      help: 'Taş alınmadan geçen hamle sayısı; iki tarafınki birlikte sayılır.',
      values: { 0: 'Sınırsız' },
    },
    mills: {
      name: 'Üçlüdeki taş alınır mı?',
      help: {
        'unless-all': 'Üçlüdeki taş, ancak rakibin bütün taşları üçlüdeyse alınır.',
        protected: 'Rakibin bütün taşları üçlüdeyse yaptığın üçlü taş almaz. Oyun puansız olur.',
        unprotected: 'Üçlü yapan istediği taşı alır. Oyun puansız olur.',
      },
      values: { 'unless-all': 'Başkası yoksa', protected: 'Asla', unprotected: 'Her zaman' },
    },
  },
};
