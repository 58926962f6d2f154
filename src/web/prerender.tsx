import { renderToString } from 'preact-render-to-string';
import { Computer } from './computer/computer.ts';
import { spawnWorker } from './computer/spawn.ts';
import type { Language } from './language.ts';
import { Table } from './play/table.ts';
import { App } from './screen/app.tsx';
import { Store } from './storage/store.ts';
import { de } from './texts/de.ts';
import { en } from './texts/en.ts';
import { tr } from './texts/tr.ts';

const TEXTS = { tr, en, de };

/** A first visit's screen as static HTML, for the inside of `#app`. */
export function renderApp(language: Language): string {
  const store = new Store(() => ({ getItem: () => null, setItem: () => undefined }));
  return renderToString(<App texts={TEXTS[language]} table={new Table(store, new Computer(spawnWorker))} />);
}
