import type { SiteTexts } from './shape.ts';

export const tr: SiteTexts = {
  locale: 'tr',
  title: 'Dokuz Taş oyna: bilgisayara karşı ya da iki kişilik',
  description:
    'Dokuz Taş’ı tarayıcında ücretsiz oyna: bilgisayara karşı dört seviyede ya da aynı cihazda iki kişi. Üyelik yok, reklam yok. Kurallar ve taktikler de burada.',
  noScript:
    'Oynamak için JavaScript’i açman gerekiyor. Aşağıdaki kuralları ve taktikleri açmadan da okuyabilirsin.',
  diagram: {
    white: 'Beyaz taşlar',
    black: 'Siyah taşlar',
    from: 'Taşın kalktığı nokta',
    to: 'Oynanan nokta',
    mill: 'Üçlü',
    marked: 'İşaretli noktalar',
    taken: 'Alınan taş',
  },
  rules: {
    title: 'Nasıl oynanır?',
    lead: 'İç içe üç kare, 24 nokta, iki oyuncuda dokuzar taş. Üç taşını bir çizgiye dizdikçe rakibinden bir taş alırsın. Oyuna Beyaz başlar.',
    topics: {
      placing: [
        'Yerleştirme',
        'Elinizdeki taşlar bitene kadar sırayla boş noktalara birer taş koyarsınız. Burada Beyaz, üçüncü taşını g7’ye koydu.',
      ],
      mill: [
        'Üçlü',
        'Üç taşın aynı çizgiye gelirse üçlü olur; çapraz sayılmaz. Beyaz g7 ile üçlü yapıp e4’ü alıyor. Siyah’ın öteki taşları üçlüde olduğu için alınamaz.',
      ],
      sliding: [
        'Sürme',
        'Elinde taş kalmayınca her hamlede bir taşını çizgi boyunca, komşu boş noktaya sürersin: d1’den g1’e olduğu gibi. Taş üstünden atlanmaz.',
      ],
      flying: [
        'Uçma',
        'Üç taşın kalınca istediğin boş noktaya uçabilirsin. Beyaz a4’ten g7’ye uçup Siyah’ın üçlüsünü önlüyor.',
      ],
      win: ['Kim kazanır?', 'Rakibini iki taşa düşüren ya da ona oynayacak hamle bırakmayan kazanır.'],
      draw: [
        'Ne zaman berabere biter?',
        'Aynı durum üçüncü kez oluşursa ya da taşlar yerleştikten sonra art arda 50 hamlede hiç taş alınmazsa.',
      ],
    },
  },
  variants: {
    title: 'Oyunun başka türleri',
    lead: 'İkisini de ayarlardan seçebilirsin. Öteki kurallar aynıdır; her oyunun skoru ayrı tutulur.',
    topics: {
      twelve: [
        'On İki Taş',
        'On ikişer taşla oynanır. Köşeleri birleştiren dört çapraz çizgide de taş sürülür, üçlü yapılır: Beyaz a7, b6, c5 üçlüsüyle f4’ü alıyor. Tahta dolarsa oyun berabere biter.',
      ],
      lasker: [
        'Lasker',
        'Onar taşla oynanır. Elinde taş oldukça her hamlede seçim senin: ister yeni bir taş koy, ister tahtadakini sür. Beyaz, elinde sekiz taş varken d6’dan d7’ye sürüyor.',
      ],
    },
  },
  controls: {
    title: 'Kontroller',
    topics: {
      pointer: [
        'Dokunarak ya da fareyle',
        'Taş koymak için boş bir noktaya dokun. Sürmek için önce taşına, sonra gideceği yere dokun; istersen sürükle. Üçlü yapınca işaretlenen taşlardan birini seç.',
      ],
      keyboard: [
        'Klavyeyle',
        '`Tab` ile tahtaya gel, ok tuşlarıyla noktalar arasında gez, `Enter` ya da `Boşluk` ile seç. `Esc` seçimi bırakır; üçlü yapıp henüz taş almadıysan hamleni geri alır. Hamleleri `d6-d5` gibi yazmak ve konumu ekran okuyucudan dinlemek için `/` tuşuna bas ya da “Daha fazla” menüsünden “Yazarak oyna”yı seç. `?` komutları listeler.',
      ],
      undo: [
        'Geri alma',
        'Bilgisayara karşı “Geri al”, senin hamlenle birlikte onun cevabını da geri alır. Hamle listesinden oyunun önceki anlarına bakabilirsin.',
      ],
      settings: [
        'Ayarlar',
        'Oyunu, rakibini ve rengini seçebilir, uçmayı kapatabilir, beraberlik sınırını değiştirebilirsin. Aynı cihazda iki kişi de oynayabilirsiniz.',
      ],
      coach: [
        'İpucu ve inceleme',
        '“İpucu” önce fikri söyler, bir daha basarsan hamleyi gösterir. Oyun bitince “İncele” ile hatalarını ve daha iyi hamleleri görürsün.',
      ],
      learn: [
        'Öğren ve çalış',
        'Dersler, bulmacalar, oyun sonu alıştırmaları ve analiz tahtası “Daha fazla” menüsünde.',
      ],
      share: [
        'Mesajla oyna',
        '“Paylaş ya da aç” ile oyunun bağlantısını kopyalayıp arkadaşına gönder. O da hamlesini yapıp yeni bağlantıyı sana yollasın.',
      ],
      open: [
        'Oyun kayıtları',
        'Aynı yerden oyunu PGN olarak indirebilir, başka yerde oynadığın bir oyunun kaydını açıp hamle hamle inceleyebilirsin.',
      ],
    },
  },
  levels: {
    title: 'Seviyeler',
    lead: 'Seviyelerin hiçbiri açılış kitabı ya da oyun sonu veri tabanı kullanmaz. Kolay, Orta ve Zor yenilebilir.',
    topics: {
      easy: [
        'Kolay',
        'Üçlüsünü kaçırmaz, açık tehditlerin çoğunu kapatır ama plan kurmaz. Yeni başlayanlar için.',
      ],
      medium: [
        'Orta',
        'Birkaç hamle ilerisini görür, arada bir yanlış hesap yapar. Yenmek için plan gerekir.',
      ],
      hard: ['Zor', 'Her hamlede 300.000’e kadar durumu inceler. Hatanı kolay kolay affetmez.'],
      master: [
        'Usta',
        'Dokuz Taş’ı, çözülmüş oyundan öğrenmiş küçük bir yapay sinir ağıyla oynar. Hiçbir tabloya bakmaz, en çok bir saniye düşünür. Kusursuz değildir ama nadiren yanılır; berabere kalmak başarıdır. On İki Taş’ı ve Lasker’i öğrenmedi; bu oyunlarda hamleleri de ipuçları da inceleme de tahmine dayanır.',
      ],
    },
  },
  strategy: {
    title: 'Taktikler',
    topics: {
      junctions: [
        'Kavşakları tut',
        'd6, f4, d2 ve b4’ün dörder komşusu var, köşelerin ise ikişer. Oyunun başında hareket alanı, aceleyle yapılmış bir üçlüden çoğu zaman daha değerlidir.',
      ],
      fork: [
        'Çifte tehdit kur',
        'Tek taşla iki üçlü birden hazırla. Beyaz f6’ya koyunca hem b6’da hem f2’de üçlü yapabilir; Siyah yalnızca birini kapatabilir.',
      ],
      runningMill: [
        'Vargel yap',
        'Bir üçlüden çıkan taş ötekini tamamlıyorsa vargelin var demektir. Beyaz, d7 ile g7 arasında gidip geldikçe her hamlede bir taş alır.',
      ],
      blocking: [
        'Yolunu kes',
        'Taş almadan da kazanabilirsin. Beyaz g4’e sürünce Siyah’ın dört taşı da sıkışıyor ve oyun bitiyor.',
      ],
      patience: [
        'Almak için acele etme',
        'Dört taşı kalan rakipten bir taş daha alırsan uçmaya başlar. Önce sonraki üçlünü hazırla, mümkünse iki ayrı yerde: uçan taş ikisine birden yetişemez.',
      ],
      perfectPlay: [
        'Kusursuz oyun berabere biter',
        'Ralph Gasser Dokuz Taş’ı bilgisayarla çözdü (Gasser, 1996): iki taraf da hata yapmazsa kimse kazanamaz. Yani her galibiyetin ardında rakibin bir hatası vardır.',
      ],
    },
  },
  limits: {
    title: 'Sınırlar',
    topics: {
      drawRules: [
        'Beraberlik kuralları',
        'Buradaki iki beraberlik kuralı, oyun uzayıp gitmesin diye bizim yaptığımız bir sadeleştirme. Resmî turnuva kuralları farklı olabilir.',
      ],
      count: [
        '50 hamle nasıl sayılır?',
        'İki oyuncunun hamleleri birlikte sayılır, yani kişi başı 25. Taş konunca ya da alınınca sayaç sıfırlanır. Sınırı 100 yapabilir ya da kaldırabilirsin.',
      ],
      computer: [
        'Bilgisayar kusursuz değil',
        'Yalnızca belli bir yere kadar hesaplar. Zor yenilebilir; Usta bile arada bir yanılır.',
      ],
    },
  },
  privacy: {
    title: 'Kayıt ve gizlilik',
    topics: {
      saving: [
        'Kaldığın yerden devam',
        'Ayarların, skorun, süren oyunun ve derslerde, bulmacalarda, alıştırmalarda geldiğin yer tarayıcının yerel deposunda (`localStorage`), `muehle` anahtarıyla saklanır. Biten oyunlar aynı adlı IndexedDB veri tabanında durur. Her sekme hangi oyunu gösterdiğini, kapanana dek `sessionStorage` içinde tutar. “Daha fazla” menüsündeki “Oyunlarım”dan hepsini yedekleyebilir ya da silebilirsin; site verilerini silersen de hepsi silinir.',
      ],
      score: [
        'Skor',
        'Bilgisayara karşı boş tahtadan başlayıp bitirdiğin her oyun bir kez sayılır. Yarım bıraktığın ya da bağlantıdan açtığın oyunlar sayılmaz.',
      ],
      nothingSent: [
        'Her şey cihazında kalır',
        'Üyelik, çerez, ziyaretçi takibi yok. Bilgisayar da senin cihazında düşünür; hamlelerin hiçbir yere gönderilmez. İnternetsiz oynayabilmen için oyunun dosyaları tarayıcının önbelleğinde tutulur; internet varken tarayıcı yeni sürüm çıkmış mı diye bakar.',
      ],
    },
  },
  faq: {
    title: 'Sık sorulanlar',
    topics: {
      howToPlay: [
        'Dokuz Taş nasıl oynanır?',
        'İki oyuncu dokuzar taşını sırayla tahtaya koyar, sonra çizgiler boyunca sürer. Üç taşını bir çizgiye dizen, rakibinin bir taşını alır.',
      ],
      rules: [
        'Dokuz Taş’ın kuralları nelerdir?',
        'Beyaz başlar. Taşlar boş noktalara konur, sonra komşu boş noktalara sürülür. Üçlü yapan bir taş alır; aynı anda iki üçlü yapan da tek taş alır. Bozulup yeniden yapılan üçlü yine sayılır. İki taşı kalan ya da hamlesi kalmayan kaybeder.',
      ],
      flying: [
        'Uçmak serbest mi?',
        'Evet. Üç taşı kalan oyuncu, taşını istediği boş noktaya götürebilir. Uçmasız oynamaya alışkınsan ayarlardan kapatabilirsin.',
      ],
      takingFromMill: [
        'Üçlüdeki taş alınır mı?',
        'Ancak rakibin tahtadaki bütün taşları üçlülerdeyse. Üçlü dışında taşı varsa onlardan birini alman gerekir.',
      ],
      offline: [
        'İnternetsiz oynanır mı?',
        'Evet. Oyun ilk ziyaretinde birkaç saniye içinde cihazına kaydedilir; ondan sonra her şey internetsiz de çalışır. Uygulama gibi açmak için tarayıcının menüsünden “Yükle” ya da “Ana ekrana ekle”yi seç.',
      ],
      free: [
        'Oyun ücretsiz mi?',
        'Evet, tamamen ücretsiz. Reklam yok; üye olman ya da bir şey yüklemen gerekmez.',
      ],
    },
  },
  sources: {
    title: 'Kaynaklar',
    gasser: 'Kusursuz oyunun berabere bittiğinin kanıtı (İngilizce).',
    wikipedia: 'Oyun hakkında daha fazlasını okumak için.',
  },
  updated: 'Son güncelleme',
};
