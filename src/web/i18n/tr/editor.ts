export const editor = {
  title: 'Diziliş',
  task: 'Taşları diz',
  help: 'Dokununca taş konur, bir daha dokununca kalkar.',
  brush: 'Konacak taş',
  mover: 'Sıra kimde',
  hands: 'Eldeki taşlar',
  more: (side: string) => `${side}: eldekileri artır`,
  fewer: (side: string) => `${side}: eldekileri azalt`,
  emptyHands: 'Elleri boşalt',
  clear: 'Boşalt',
  cleared: 'Tüm taşlar kaldırıldı.',
  clearQuestion: 'Dizdiğin taşlar kaldırılsın mı?',
  start: 'Oyunun başı',
  done: 'Analiz et',
  over: 'Bu konumda oyun bitmiş. Sırayı değiştir ya da bir taş kaldır.',
  faults: {
    'too-many': (side: string, _other: string, most: number) =>
      `${side} için en çok ${most} taş olabilir. Tahtadan taş kaldır ya da eldekileri azalt.`,
    'too-few': (side: string) => `${side} için en az üç taş gerekir. Tahtaya ya da eline taş ekle.`,
    hands: () => 'Sıra Beyaz’daysa elleri eşitle, Siyah’taysa ona bir fazla ver. Ya da iki eli de boşalt.',
    turns: () => 'Taşlar sırayla konur: Sıra Beyaz’daysa sayılar eşit, Siyah’taysa Beyaz bir fazla olmalı.',
    line: (side: string) => `${side} üçlü yapmış, yani oyun bitmiş. Bir taşının yerini değiştir.`,
    'mill-without-capture': (side: string, other: string) =>
      `${side} üçlü yapmış ama taş almamış. ${other} için bir taş kaldır, eline dönerse oradan da eksilt.`,
    'capture-without-mill': (side: string, other: string) =>
      `${side} üçlü yapmadan taş almış olamaz. ${other} için eldeki taşları artır.`,
  },
};
