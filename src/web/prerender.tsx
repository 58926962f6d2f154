import { renderToString } from 'preact-render-to-string';
import type { Language } from './language.ts';

/** The first screen as static HTML, for the inside of `#app`. */
export function renderApp(language: Language): string {
  return renderToString(<h1 lang={language}>Dokuz Taş</h1>);
}
