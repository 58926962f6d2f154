import type { settings as turkish } from '../tr/settings.ts';

export const settings: typeof turkish = {
  on: 'On',
  off: 'Off',
  theme: 'Theme',
  themes: { system: 'Automatic', light: 'Light', dark: 'Dark' },
  switches: { sound: 'Sound', vibration: 'Vibration', motion: 'Animation', typing: 'Typed play' },
};
