export const inProgress = {
  title: 'Süren oyunlar',
  resume: (game: string) => `Devam et: ${game}`,
  discard: 'Sil',
  discarded: 'Oyun silindi.',
  due: 'seni bekleyen',
  atMove: (move: number) => `${move}. hamle`,
  question: (game: string) => `Bu oyun silinsin mi? ${game}`,
  ratedQuestion: (game: string) => `Bu oyun silinirse puanına yenilgi yazılır. Silinsin mi? ${game}`,
};
