export const ownMistakes = {
  title: 'Hataların',
  due: (count: number): string => (count > 0 ? `Tekrar zamanı gelen: ${count}` : 'Şimdilik tekrar yok'),
  lead: 'Bilgisayara karşı yaptığın hatalar bir gün, bir hafta ve bir ay sonra burada karşına çıkar.',
  practise: 'Yine de çalış',
  made: (date: string) => `Oyunun: ${date}`,
  finished: 'Hepsi bitti',
  puzzles: 'Bulmaca çöz',
};
