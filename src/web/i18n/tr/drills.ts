export const drills = {
  title: 'Oyun sonu',
  lead: 'Beyazlarla Usta’ya karşı oynuyorsun. Her diziliş, rakip nasıl oynarsa oynasın, 50 hamlelik beraberlik sınırına takılmadan kazanılabilir ya da savunulabilir.',
  summary: 'Usta’ya karşı az taşla oyna',
  unknown: 'Böyle bir alıştırma yok',
  rule: 'Geri alırsan ya da ipucu istersen bu deneme sayılmaz.',
  uncounted: {
    undo: 'Hamleni geri aldığın için bu deneme sayılmıyor.',
    hint: 'İpucu aldığın için bu deneme sayılmıyor.',
  },
  another: 'Başka diziliş',
  goals: { win: 'Oyunu kazan', hold: 'Beraberliği kurtar' },
  number: (start: number, starts: number) => `Diziliş ${start} / ${starts}`,
  endgames: {
    '3v3': {
      title: '3’e karşı 3',
      advice:
        'İki taraf da uçuyor; ilk üçlüyü yapan kazanır. Tehditlerle Siyah’ı istediğin yere oynat, sonunda çifte tehdit kur.',
    },
    '3v4': {
      title: '4’e karşı 3',
      advice:
        'Siyah bir üçlü yaparsa oyun biter. Her hamleden önce nerede üçlü yapabileceğine bak; yolunu kesen taşını yerinden oynatma.',
    },
    '7v3': {
      title: '3’e karşı 7',
      advice:
        'Siyah uçuyor ama her hamlede yalnızca bir noktayı kapatabilir. İki üçlüyü birden hazırla, onun üç taşını da gözden kaçırma.',
    },
    '7v4': {
      title: '4’e karşı 7',
      advice:
        'Bir taş daha alırsan Siyah uçmaya başlar. Dört taşını sıkıştır; ikinci üçlün hazır olmadan taş alma.',
    },
    '6v4': {
      title: '4’e karşı 6',
      advice:
        'Aceleyle taş almak çoğu zaman beraberlik getirir. Siyah’ı sıkıştır ya da ardından iki ayrı üçlü yapabilecekken taş al.',
    },
  },
};
