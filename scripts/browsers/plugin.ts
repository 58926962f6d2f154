import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { findUnsupported, OLDEST_BROWSERS } from './support.ts';

/** Builds for the oldest supported browsers, and fails if the output still has something that they lack. */
export function oldestBrowsers(): Plugin {
  return {
    name: 'oldest-browsers',
    apply: 'build',
    config: () => ({ build: { target: OLDEST_BROWSERS, cssTarget: OLDEST_BROWSERS } }),
    // Last, and from the disk, so that the service worker is there too.
    writeBundle: {
      order: 'post',
      sequential: true,
      handler({ dir = '' }) {
        const faults = readdirSync(dir, { recursive: true, encoding: 'utf8' })
          .filter((name) => /\.(js|css)$/.test(name))
          .flatMap((name) => findUnsupported(name, readFileSync(join(dir, name), 'utf8')));
        if (faults.length === 0) return;
        const message = `The site would not run in all of ${OLDEST_BROWSERS.join(', ')}:\n${faults.join('\n')}`;
        this.error(message);
      },
    },
  };
}
