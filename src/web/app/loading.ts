import { type LaterTexts, setTexts, texts } from '../i18n/texts.ts';

type Loader<Module> = () => Promise<Module>;

const failedStyles = new Set<HTMLLinkElement>();
let hasLaterTexts = false;
let retries = 0;

/** Must run before anything is loaded: a style sheet that failed to arrive is not asked for again by itself. */
export function watchStyles(): void {
  function onError({ target }: Event) {
    if (target instanceof HTMLLinkElement && target.rel === 'stylesheet') failedStyles.add(target);
  }
  addEventListener('error', onError, { capture: true });
}

/** Fetches a part of the page, with its styles and with the texts that every later part needs. */
export async function load<Module>(loader: Loader<Module>, isRetry: boolean): Promise<Module> {
  const persistently = <Part>(part: Loader<Part>) => (isRetry ? part().catch(importAnew<Part>) : part());
  const [module] = await Promise.all([
    persistently(loader),
    hasLaterTexts ||
      persistently<LaterTexts>(() => import(`../i18n/${texts().language}/later.ts`)).then(keepTexts),
    ...[...failedStyles].map(linkAnew),
  ]);
  return module;
}

function keepTexts(later: LaterTexts): void {
  setTexts(texts(), later);
  hasLaterTexts = true;
}

/** Older versions of Chromium remember a failed import, but name its address, which works under a new query. */
function importAnew<Module>(error: unknown): Promise<Module> {
  const address = /https?:\S+\.js/.exec(String(error))?.[0];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}

function linkAnew(failed: HTMLLinkElement): Promise<unknown> {
  const link = failed.cloneNode() as HTMLLinkElement;
  failedStyles.delete(failed);
  failed.replaceWith(link);
  return new Promise((resolve, reject) => Object.assign(link, { onload: resolve, onerror: reject }));
}
