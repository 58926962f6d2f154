import type { ArchiveTexts } from './shape.ts';

export const tr: ArchiveTexts = {
  title: 'Oyunlarım',
  none: 'Henüz biten bir oyunun yok. Bitirdiğin her oyun burada saklanacak.',
  newer: 'Daha yeni oyunlar',
  older: 'Daha eski oyunlar',
  unreadable: 'Bu oyunun kaydı bozulmuş, açılamıyor.',
  unavailable: 'Tarayıcının veri tabanı kapalı ya da dolu. Son oyunların, yazılabilene kadar bekletiliyor.',
  newerDatabase:
    'Oyunların daha yeni bir sürümle kaydedilmiş; onlara dokunulmadı. O sürüme geçmek için sayfayı yenile.',
  failed: 'İşlem yapılamadı: tarayıcının kayıt alanı kapalı ya da dolu.',
  download: 'İndir',
  delete: 'Sil',
  deleteQuestion: 'Bu oyun silinsin mi? Skor değişmez.',
  results: { wins: 'Galibiyet', draws: 'Beraberlik', losses: 'Mağlubiyet' },
  games: (count) => `${count} oyun`,
  backup: {
    title: 'Verilerin',
    kept: 'Oyunların, skorun, ayarların ve ilerlemen yalnızca bu tarayıcıda durur. Yedek, hepsini tek dosyada toplar. Yüklediğin yedek buradakilere eklenir; hiçbir oyun iki kez sayılmaz.',
    export: 'Yedeği indir',
    import: 'Yedek yükle',
    erase: 'Her şeyi sil',
    eraseQuestion: 'Bütün oyunların, skorun, ayarların ve ilerlemen silinsin mi? Bu işlem geri alınamaz.',
    erased: 'Her şey silindi.',
    working: 'Bir saniye…',
    notSaved: 'Ancak tarayıcı skorun ve ilerlemenin saklanmasına izin vermedi.',
    faults: {
      'not-a-backup': 'Bu dosya bir Dokuz Taş yedeği değil. Hiçbir şey değişmedi.',
      'newer-backup': 'Bu yedek, oyunun daha yeni bir sürümüne ait. Hiçbir şey değişmedi.',
      'damaged-backup': 'Bu yedek bozuk ya da eksik. Hiçbir şey değişmedi.',
    },
    exported: (name) => `${name} indiriliyor.`,
    imported: (games) => `Yedek yüklendi. Eklenen oyun: ${games}.`,
    skipped: (games) => `Bozuk olduğu için atlanan oyun: ${games}.`,
  },
};
