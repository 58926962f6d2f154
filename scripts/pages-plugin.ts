import { posix } from 'node:path';
import { normalizePath, type Plugin, runnerImport } from 'vite';
import { LANGUAGES } from '../src/web/language.ts';
import { folderOf } from '../src/web/site/addresses.ts';
import type * as Document from '../src/web/site/document.tsx';
import { readEdition } from './edition.ts';

const DOCUMENT = '/src/web/site/document.tsx';

/** Gives Vite one HTML page a language, rendered from components instead of read from disk. */
export function pages(root: string): Plugin {
  const files = new Map(
    LANGUAGES.map((language) => [
      posix.join(normalizePath(root), folderOf(language), 'index.html'),
      language,
    ]),
  );
  const edition = readEdition(root);
  let built: Promise<{ module: typeof Document }> | undefined;
  return {
    name: 'pages',
    enforce: 'pre',
    config: () => ({ appType: 'custom', build: { rolldownOptions: { input: [...files.keys()] } } }),
    resolveId: (id) => (files.has(id) ? id : null),
    async load(id) {
      const language = files.get(id);
      if (!language) return null;
      built ??= runnerImport<typeof Document>(DOCUMENT, { root });
      return (await built).module.renderDocument(language, edition);
    },
    configureServer(server) {
      server.middlewares.use(async ({ url = '/' }, response, next) => {
        const language = LANGUAGES.find((candidate) => url.split('?')[0] === `/${folderOf(candidate)}`);
        if (!language) return next();
        try {
          const { renderDocument } = (await server.ssrLoadModule(DOCUMENT)) as typeof Document;
          const html = await server.transformIndexHtml(
            url,
            renderDocument(language, { ...edition, development: true }),
          );
          response.setHeader('content-type', 'text/html; charset=utf-8').end(html);
        } catch (error) {
          next(error);
        }
      });
    },
    hotUpdate({ modules, server }) {
      // The browser never imports the article, so Vite would not reload for it.
      if (this.environment.name === 'ssr' && modules.length > 0) server.ws.send({ type: 'full-reload' });
    },
  };
}
