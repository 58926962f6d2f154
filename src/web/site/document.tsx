import { renderToString } from 'preact-render-to-string';
import type { Language } from '../language.ts';
import { renderApp } from '../prerender.tsx';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** A language's whole page. The development server injects styles and a socket, so it gets no policy. */
export function renderDocument(language: Language, { development = false } = {}): string {
  return `<!doctype html>${renderToString(
    <html lang={language}>
      <head>
        <meta charset="utf-8" />
        {!development && <meta http-equiv="Content-Security-Policy" content={POLICY} />}
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>Dokuz Taş</title>
        <link rel="icon" type="image/svg+xml" href="/src/web/site/icon.svg" />
        <script type="module" src={`/src/web/entries/${language}.ts`} />
      </head>
      <body>
        <main>
          <div id="app" dangerouslySetInnerHTML={{ __html: renderApp(language) }} />
        </main>
      </body>
    </html>,
  )}`;
}
