export const puzzles = {
  title: 'Bulmacalar',
  lead: 'Rakip az önce hata yaptı. Oyunu kazandıran ya da kurtaran hamleyi bul.',
  byGrade: 'Zorluğa göre',
  byTheme: 'Konuya göre',
  keepGoing: 'Devam et: sonraki hamleyi bul',
  solved: 'Çözdün!',
  more: 'Bir tane daha',
  unknown: 'Böyle bir bulmaca yok',
  failed: 'Bulmacalar yüklenemedi. Bağlantını kontrol edip yeniden dene.',
  loading: 'Bulmacalar yükleniyor…',
  rating: {
    own: (rating: string) => `Bulmaca puanın: ${rating}`,
    none: 'Çözdükçe seviyene göre seçilir',
    difficulty: (rating: number) => `Zorluk ≈${rating}`,
    estimate:
      'Zorluk bir tahmindir: bilgisayar rakiplerin bulmacayı ne sıklıkta çözdüğüne dayanır. Puan ölçeği bu siteye özgüdür.',
    rule: 'Puanın yalnızca ilk denemende değişir. Yanlış oynarsan ya da çözüme bakarsan düşer; ipucuyla çözersen aynı kalır.',
  },
  streak: {
    rule: 'Bulmacalar gitgide zorlaşır. İlk yanlışta seri biter.',
    summary: 'İlk yanlışa kadar, gitgide zorlaşır',
    count: (count: number) => `Seri: ${count}`,
    best: (count: number) => `En uzun serin: ${count}`,
    over: (count: number) => `Seri bitti: ${count}`,
    record: 'Yeni rekor!',
    again: 'Yeni seri',
  },
  sets: {
    daily: 'Günün bulmacası',
    rated: 'Sana göre',
    streak: 'Seri',
    beginner: 'Başlangıç',
    club: 'Orta düzey',
    expert: 'İleri düzey',
    mill: 'Üçlü yap',
    block: 'Önünü kes',
    capture: 'Doğru taşı al',
    fork: 'Çifte tehdit',
    reopen: 'Üçlünü aç',
    shut: 'Sıkıştır',
    threat: 'Tehdit kur',
    quiet: 'Sessiz hamle',
  },
  grades: {
    beginner: 'Tek fikir, bir bakışta',
    club: 'Biraz ilerisini gör',
    expert: 'Sonuna kadar hesapla',
  },
  themes: {
    mill: {
      hint: 'Üçlü yapabilirsin.',
      idea: 'Üçlüyü hemen yapmak gerekiyordu. Bekleseydin fırsat kaçacaktı.',
    },
    block: {
      hint: 'Rakip üçlü yapmak üzere.',
      idea: 'Rakip üçlü yapmak üzereydi; o noktaya ondan önce sen geldin.',
    },
    capture: {
      hint: 'Üçlü yap, alacağın taşı iyi seç.',
      idea: 'Üçlü yapmak tek başına yetmiyordu; doğru taşı da almak gerekiyordu.',
    },
    fork: {
      hint: 'Aynı anda iki üçlü hazırla.',
      idea: 'İki ayrı noktada üçlü tehdidi kurdun. Tek taş ikisini birden kapatamaz.',
    },
    reopen: {
      hint: 'Üçlülerinden birini aç.',
      idea: 'Kapalı duran üçlü taş almaz. Üçlünü açtın; kapatınca yine taş alırsın.',
    },
    shut: {
      hint: 'Rakibin yolunu kapat.',
      idea: 'Rakibe kıpırdayacak pek yer bırakmadın. Hamlesi kalmayan kaybeder.',
    },
    threat: {
      hint: 'Bir üçlü tehdidi kur.',
      idea: 'Bir üçlü tehdidi kurdun; rakip bunu hesaba katmak zorunda.',
    },
    quiet: {
      hint: 'Üçlü ya da tehdit arama; hazırlık yap.',
      idea: 'Ne taş aldın ne de yeni bir tehdit kurdun. Bu hamlenin gücü sonradan ortaya çıkar.',
    },
  },
  tasks: {
    win: (side: string) => `${side} oynar ve kazanır`,
    save: (side: string) => `${side} oynar ve oyunu kurtarır`,
  },
  goals: {
    win: 'Rakibin son hamlesi hataydı. Nasıl savunursa savunsun kazanacağın bir hamle bul.',
    save: 'Rakip az önce galibiyeti kaçırdı. Beraberliği koruyan bir hamle bul; ötekiler kaybettirir.',
  },
  outcomes: { win: 'Doğru oynarsan buradan kazanırsın.', save: 'İki taraf da doğru oynarsa berabere biter.' },
  tally: (solved: number, all: number) => `Çözülen: ${solved} / ${all}`,
};
