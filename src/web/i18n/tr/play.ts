export const play = {
  newGame: 'Yeni oyun',
  draw: 'Beraberlik',
  open: 'Oyun yükle',
  keep: 'Oyunlarım’a ekle',
  backupDue: 'Oyunların yalnızca bu tarayıcıda duruyor.',
  backUp: 'Yedek al',
  questions: {
    resign: 'Pes ediyor musun?',
    sideResigns: (side: string) => `${side} pes ediyor mu?`,
    draw: 'İkiniz de beraberliği kabul ediyor musunuz?',
    agree: 'Kabul ediyoruz',
    discard: (game: string) => `Bu oyun silinsin mi? ${game}`,
  },
  drawAnswers: {
    thinking: 'Rakibin teklifini düşünüyor…',
    ahead: 'Beraberliği kabul etmedi: kendini önde görüyor.',
    alive: 'Beraberliği kabul etmedi: oyun daha sürüyor.',
    failed: 'Teklifine yanıt gelmedi. Yeniden dene.',
  },
  rating: {
    rated: 'Puanlı',
    helpCosts: 'Bu oyun puanlı. Yardım alırsan puanına yenilgi yazılır, oyun antrenman olarak sürer.',
    discardCosts: (game: string) => `Bu oyun silinirse puanına yenilgi yazılır. Silinsin mi? ${game}`,
  },
  unscored: {
    never: 'Hazır bir konumdan başlayan oyun skora sayılmaz.',
    spent: 'Skora yalnızca bu oyunun ilk sonucu yazıldı.',
  },
  inProgress: {
    title: 'Süren oyunlar',
    resume: (game: string) => `Devam et: ${game}`,
    discard: 'Sil',
    discarded: 'Oyun silindi.',
    atMove: (move: number) => `${move}. hamle`,
  },
};
