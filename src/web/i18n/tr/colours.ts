import type { ColourWords } from '../colours.ts';

export const colours: ColourWords = {
  red: {
    Siyah: 'Kırmızı',
    siyah: 'kırmızı',
    'Siyah’a': 'Kırmızı’ya',
    'Siyah’ı': 'Kırmızı’yı',
    'Siyah’ın': 'Kırmızı’nın',
    'Siyah’ta': 'Kırmızı’da',
    'Siyah’taysa': 'Kırmızı’daysa',
    Siyahsan: 'Kırmızıysan',
  },
};
