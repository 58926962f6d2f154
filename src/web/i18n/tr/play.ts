export const play = {
  newGame: 'Yeni oyun',
  draw: 'Beraberlik',
  open: 'Oyun yükle',
  keep: 'Oyunlarım’a ekle',
  strict: 'Yardımsız',
  questions: {
    resign: 'Pes ediyor musun?',
    sideResigns: (side: string) => `${side} pes ediyor mu?`,
    draw: 'İkiniz de beraberliği kabul ediyor musunuz?',
    agree: 'Kabul ediyoruz',
  },
  hint: {
    label: 'İpucu',
    thinking: 'Antrenör düşünüyor…',
    failed: 'İpucu gelmedi. Düğmeye yeniden bas.',
  },
  drawAnswers: {
    thinking: 'Rakibin teklifini düşünüyor…',
    ahead: 'Beraberliği kabul etmedi: kendini önde görüyor.',
    alive: 'Beraberliği kabul etmedi: oyun daha sürüyor.',
    failed: 'Teklifine yanıt gelmedi. Yeniden dene.',
  },
  rating: {
    rated: 'Puanlı',
    takeHelp: (help: string) => `Yenilgi yaz: ${help}`,
    helpCosts: 'Bu oyun puanlı. Yardım alırsan puanına yenilgi yazılır, oyun antrenman olarak sürer.',
  },
  unscored: {
    never: 'Bağlantıdan ya da dizilişten açılan oyun sayılmaz.',
    spent: 'Skora yalnızca bu oyunun ilk sonucu yazıldı.',
  },
  today: {
    title: 'Bugün',
    daily: 'Günün bulmacası',
    done: 'çözüldü',
    days: (count: number) => `${count} gündür üst üste`,
    mistakes: 'Hataların',
    due: (count: number) => `${count} tekrar hazır`,
  },
};
