import { addressOf, HOME_LANGUAGE } from '../../i18n/addresses.ts';
import type { Language } from '../../i18n/languages.ts';
import type { Settings } from '../storage/settings.ts';
import { SERVICE_WORKER } from './site-file.ts';

/** Leaves the line and the processor to the game at first. */
const DELAY_MS = 1000;

/** Has the service worker fetch the whole site. Where there is none, or it fails, the game needs the network. */
export function keepOffline(language: Language): void {
  if (import.meta.env.DEV) return;
  const register = async () =>
    navigator.serviceWorker.register(addressOf(HOME_LANGUAGE, language) + SERVICE_WORKER);
  setTimeout(() => register().catch(() => undefined), DELAY_MS);
}

/** The browser's bars follow a chosen theme as the page does. Their first colour is the dark one. */
export function tintBrowser(theme: Settings['theme']): void {
  const media = { system: '(prefers-color-scheme: dark)', dark: 'all', light: 'not all' }[theme];
  document.querySelector('[name=theme-color]')?.setAttribute('media', media);
}
