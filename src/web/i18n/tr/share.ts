export const share = {
  send: 'Gönder',
  link: 'Bağlantıyı kopyala',
  copy: 'Kaydı kopyala',
  download: 'Dosyayı indir',
  help: {
    live: 'Oyunun şu anki hâlini paylaşır. Karşılıklı oynamak için “Yeni oyun” ile arkadaşını davet et.',
    over: 'Bağlantıda da kayıtta da oyunun tamamı ve sonucu var.',
    tree: 'Bağlantıda da kayıtta da bütün hamleler, adlar, yorumlar ve varyantlar var.',
  },
  linkCopied: 'Bağlantı kopyalandı.',
  opens: {
    live: 'Açan kişi oyuna kaldığı yerden devam eder.',
    over: 'Açan kişi oyunun tamamını ve sonucunu görür.',
    tree: 'Açan kişi kaydın tamamını analiz tahtasında görür.',
  },
  recordCopied: 'Kayıt PGN olarak kopyalandı.',
  refused: 'Tarayıcı kopyalamaya izin vermedi. Aşağıdaki seçili metni kendin kopyalayabilirsin.',
  byHand: 'Kopyalanacak metin',
  downloading: (name: string) => `${name} indiriliyor.`,
};
