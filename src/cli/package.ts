import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

// Resolved by the package's own name, because the source and the build lie at different depths.
const ROOT = dirname(createRequire(import.meta.url).resolve('dokuz-tas/package.json'));

/** Where a file of this package lies, whether it is checked out or installed. */
export function packagePath(path: string): string {
  return join(ROOT, path);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version;
}
