export const retry = {
  title: 'Hataların',
  open: 'Hatalarını yeniden dene',
  help: 'Hata yaptığın konumları yeniden oyna. En iyi hamleye denk her hamle doğru sayılır.',
  looking: 'Hatalar aranıyor',
  none: 'Yeniden denenecek hata yok',
  right: 'Buldun!',
  again: 'Baştan',
  found: 'Buldun',
  missed: 'Bulamadın',
  place: (number: number, count: number) => `Hata ${number} / ${count}`,
  task: (played: string) => `Oyunda ${played} oynandı. Daha iyisini bul.`,
  result: (found: number, count: number) => `Buldukların: ${found} / ${count}`,
};
