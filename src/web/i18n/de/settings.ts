import type { settings as turkish } from '../tr/settings.ts';

export const settings: typeof turkish = {
  on: 'An',
  off: 'Aus',
  theme: 'Design',
  themes: { system: 'Auto', light: 'Hell', dark: 'Dunkel' },
  look: 'Brett und Steine',
  looks: { wood: 'Holz', school: 'Schulspiel', marble: 'Marmor' },
  switches: { sound: 'Ton', vibration: 'Vibration', motion: 'Animation', typing: 'Züge eingeben' },
};
