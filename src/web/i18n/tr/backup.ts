import { MOST_BACKUP_MEGABYTES } from '../../../notation/limits.ts';

export const backup = {
  reminder: 'Oyunların yalnızca bu tarayıcıda duruyor.',
  remindedAction: 'Yedek al',
  title: 'Yedekleme',
  kept: 'Oyunların, skorun ve ilerlemen yalnızca bu tarayıcıda durur; uzun süre uğramazsan tarayıcı bunları silebilir. Yedek, arkadaşınla süren oyunlar dışında hepsini tek dosyada toplar. Yüklediğin yedek buradakilere eklenir.',
  export: 'Yedeği indir',
  import: 'Yedek yükle',
  erase: 'Her şeyi sil',
  eraseQuestion: 'Bütün oyunların, skorun, ayarların ve ilerlemen silinsin mi? Bu işlem geri alınamaz.',
  erased: 'Her şey silindi.',
  partlyErased: 'Tarayıcı kayıt alanının bir kısmına erişim vermedi. Geri kalan her şey silindi.',
  working: 'Bir saniye…',
  imported: (games: number) => `Yedek yüklendi. Eklenen oyun: ${games}.`,
  skipped: (games: number) => `Bozuk olduğu için atlanan oyun: ${games}.`,
  notSaved: 'Ancak tarayıcı skorun ve ilerlemenin saklanmasına izin vermedi.',
  exportedWithoutGames:
    'Tarayıcının veri tabanı açılamadığı için Oyunlarım’daki oyunlar yedekte yok. Skorun, ayarların ve ilerlemen yedeklendi.',
  importedWithoutGames:
    'Skor, ayarlar ve ilerleme yüklendi. Tarayıcının veri tabanı kapalı ya da dolu olduğu için biten oyunlar eklenemedi.',
  unreadable: 'Bu dosya okunamadı.',
  unchanged: 'Hiçbir şey değişmedi.',
  faults: {
    'not-a-backup': 'Bu dosya bir Dokuz Taş yedeği değil. Oyun kayıtlarını Oyunlarım’dan yükleyebilirsin.',
    'newer-backup': 'Bu yedek, oyunun daha yeni bir sürümüne ait.',
    'damaged-backup': 'Bu yedek bozuk ya da eksik.',
    'large-backup': `Bir yedek en çok ${MOST_BACKUP_MEGABYTES} MB olabilir.`,
  },
};
