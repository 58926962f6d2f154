import type { settings as turkish } from '../tr/settings.ts';

export const settings: typeof turkish = {
  on: 'On',
  off: 'Off',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  look: 'Board and stones',
  looks: { wood: 'Wood', school: 'School set', marble: 'Marble' },
  switches: { sound: 'Sound', vibration: 'Vibration', motion: 'Animation', typing: 'Typed play' },
};
