export const clock = {
  title: 'Süre',
  none: 'Yok',
  custom: 'Özel',
  initial: 'Kişi başı dakika',
  increment: 'Hamle başına ek saniye',
  badInitial: (seconds: number, minutes: number) =>
    `Süre ${seconds} saniye ile ${minutes} dakika arasında olmalı. Dakikayı yaz: 5, 2,5 ya da 0:30 gibi.`,
  badIncrement: (most: number) => `Ek saniye 0 ile ${most} arasında bir tam sayı olmalı.`,
  minutes: (count: number) => `${count} dakika`,
  seconds: (count: number) => `${count} saniye`,
  eachHas: (time: string) => `Kişi başı ${time}.`,
  eachTurnAdds: (time: string) => `Her hamlede ${time} eklenir.`,
  left: (side: string, time: string) => `${side}: ${time}`,
  low: (side: string, time: string) => `${side} için süre azalıyor: ${time} kaldı.`,
};
