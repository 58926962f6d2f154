import { defineConfig } from 'vite';
import { oldestBrowsers } from './scripts/browsers/plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { pages } from './scripts/pages-plugin.ts';

const WORKER_ENTRY = /worker\.ts$/;

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  publicDir: false,
  plugins: [pages(import.meta.dirname), offline(import.meta.dirname), oldestBrowsers({ onlyWarn: true })],
  worker: {
    format: 'es',
    // WebKit runs a worker's entry file again when a lazy part imports it, so what they share must lie elsewhere.
    rolldownOptions: {
      output: {
        codeSplitting: {
          groups: [{ name: 'core', tags: ['$initial'], test: (id) => !WORKER_ENTRY.test(id) }],
        },
      },
    },
  },
  optimizeDeps: { entries: ['src/web/app/start.tsx'] },
  build: {
    outDir: 'dist/site',
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The largest chunk is the master level's weights, which load only when it plays.
    chunkSizeWarningLimit: 1000,
    modulePreload: {
      polyfill: false,
      // Lazy parts come from the service worker's cache, so a list of what they import would only weigh on the first load.
      resolveDependencies: (_file, imports, { hostType }) => (hostType === 'html' ? imports : []),
    },
  },
});
