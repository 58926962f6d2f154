import { addressOf, HOME_LANGUAGE } from '../../i18n/addresses.ts';
import type { Language } from '../../i18n/languages.ts';
import { computerHasAnswered } from '../computer.ts';
import { SERVICE_WORKER } from './site-file.ts';

/** The download leaves the line to the computer's first answer, but does not wait for ever for a first turn. */
const LONGEST_WAIT_MS = 5000;
const LONGEST_WAIT_FOR_IDLE_MS = 2000;
/** Doubles with every try. */
const FIRST_RETRY_MS = 4000;

/** Has the service worker fetch whatever it lacks of the site. Where there is none, the game needs the network. */
export async function keepOffline(language: Language): Promise<void> {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return;
  await new Promise<void>((go) => {
    setTimeout(go, LONGEST_WAIT_MS);
    computerHasAnswered.subscribe((has) => has && go());
  });
  if ('requestIdleCallback' in window) {
    await new Promise((go) => requestIdleCallback(go, { timeout: LONGEST_WAIT_FOR_IDLE_MS }));
  }
  let timer: ReturnType<typeof setTimeout> | undefined;
  // A registration may succeed and its download still fail, so only an active worker ends the tries.
  async function register(retryMs: number) {
    const registration = await navigator.serviceWorker
      .register(addressOf(HOME_LANGUAGE, language) + SERVICE_WORKER)
      .catch(() => undefined);
    clearTimeout(timer);
    // A message would wake the old worker just as a new one takes over, and so hold the update up.
    const worker = !registration?.installing && !registration?.waiting && registration?.active;
    if (worker) worker.postMessage('fetch what is missing');
    else timer = setTimeout(() => register(2 * retryMs), retryMs);
  }
  addEventListener('online', () => register(FIRST_RETRY_MS));
  register(FIRST_RETRY_MS);
}
