export const link = {
  refused: (why: string) => `Bağlantı açılamadı. ${why}`,
  value: (field: string, text: string) => `${field} için ${text} değeri geçersiz.`,
  turn: (move: string, text: string, why: string) => `${move}, ${text}: ${why}`,
  ending: 'Oyun hamlelerle zaten bitmiş; başka bir sonuç taşıyamaz.',
  length: (most: number) => `En çok ${most} hamle olabilir.`,
  positions: {
    'bad-position-text': 'Diziliş okunamadı',
    'malformed-position': 'Diziliş geçersiz',
    'too-many-stones': 'Dizilişte fazla taş var',
    'too-few-stones': 'Dizilişte eksik taş var',
    'wrong-board': 'Diziliş bu oyunun tahtasına uymuyor',
    'two-lines': 'Dizilişte iki tarafın da üçlüsü var',
  },
};
