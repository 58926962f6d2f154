import { addLaterTexts, type LaterTexts, texts } from '../i18n/texts.ts';

type Loader<Module> = () => Promise<Module>;

const LATER_TEXTS = import.meta.glob<LaterTexts>('../i18n/*/later.ts');

let hasLaterTexts = false;
let retries = 0;

/** Fetches a part of the page, with its styles and with the texts that every later part needs. */
export async function load<Module>(loader: Loader<Module>, isRetry: boolean): Promise<Module> {
  const persistently = <Part>(part: Loader<Part>) => (isRetry ? part().catch(importAnew<Part>) : part());
  const [module] = await Promise.all([
    persistently(loader),
    hasLaterTexts || persistently(LATER_TEXTS[`../i18n/${texts().language}/later.ts`]).then(keepTexts),
  ]);
  return module;
}

function keepTexts(later: LaterTexts): void {
  addLaterTexts(later);
  hasLaterTexts = true;
}

/** Older versions of Chromium remember a failed import, but name its address, which works under a new query. */
function importAnew<Module>(error: unknown): Promise<Module> {
  const address = /https?:\S+\.js/.exec(String(error))?.[0];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}
