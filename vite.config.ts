import { defineConfig } from 'vite';
import { pages } from './scripts/pages-plugin.ts';

export default defineConfig({
  // Relative addresses let the site live under any sub-path.
  base: './',
  publicDir: false,
  plugins: [pages(import.meta.dirname)],
  worker: { format: 'es' },
  optimizeDeps: { entries: ['src/web/entries/*.ts'] },
  build: {
    outDir: 'dist/site',
    // The Content-Security-Policy allows no data: addresses.
    assetsInlineLimit: 0,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The largest chunk is the master level's weights, which load only when it plays.
    chunkSizeWarningLimit: 800,
    modulePreload: { polyfill: false },
  },
});
