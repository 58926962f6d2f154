export const threeLessons = {
  'three-line': {
    title: 'Üçünü diz',
    summary: 'İlk üçlü kazanır',
    text: 'İkinizin de üç taşı var. Önce sırayla koyarsınız, sonra çizgi boyunca birer adım sürersiniz. Üç taşını bir çizgiye ilk dizen kazanır.',
    tasks: ['Son taşını koy, üçlü yap', 'Bir taşını sür, üçlü yap'],
  },
  'three-block': {
    title: 'Yolunu kes',
    summary: 'Rakibin üçlüsünü durdur',
    text: 'Her hamleden önce bak: Siyah bir hamlede üçlü yapabiliyor mu? Yapabiliyorsa o noktaya önce sen git.',
    tasks: ['Taşını koy, üçlüyü durdur', 'Taşını sür, üçlüyü durdur'],
  },
  'three-trap': {
    title: 'Tuzak kur',
    summary: 'Durdurulamayan üçlü',
    text: 'Üçlünü, rakibin yetişemeyeceği bir noktada hazırla. Çaprazlı tahtada en güçlü nokta ortadır: Oradan başlayan, hata yapmazsa hep kazanır.',
    tasks: ['Durdurulamayan bir üçlü hazırla', 'Şimdi üçlüyü tamamla', 'Çaprazlı tahtada en iyi yere koy'],
  },
};
