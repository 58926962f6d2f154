export const newGame = {
  start: 'Başla',
  onward: 'Devam',
  who: 'Kiminle?',
  rivals: { computer: 'Bilgisayarla', here: 'İki kişilik', elsewhere: 'Uzaktaki arkadaşla' },
  masterEstimates: 'Usta bu türde daha zayıf oynar.',
  side: 'Rengin',
  random: 'Kura',
  moreRules: 'Kurallar',
  kept: 'Tahtadaki oyun, süren oyunlar arasında seni bekler.',
  rules: {
    variant: {
      name: 'Oyun',
      help: {
        nine: '9 taş; önce yerleştir, sonra sür.',
        twelve: '12 taş; çapraz çizgiler de oyunda.',
        lasker: '10 taş; elinde taş varken de sürebilirsin.',
      },
    },
    flying: { name: 'Üç taş kalınca uçma', values: { on: 'Açık', off: 'Kapalı' } },
    drawLimit: {
      name: 'Beraberlik sınırı',
      help: 'Taş alınmadan geçen hamle sayısı; iki tarafınki birlikte sayılır.',
      values: { 0: 'Sınırsız' },
    },
  },
};
