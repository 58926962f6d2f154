// Fails if an import breaks the rules of layers.ts, or closes a cycle.
import { readdirSync, readFileSync } from 'node:fs';
import { normalizePath } from 'vite';
import { findOffences } from './offences.ts';

const paths = ['src', 'lab', 'scripts'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(tsx?|js)$/.test(name) && !name.endsWith('.as.ts') && !name.endsWith('.d.ts'))
    .map((name) => normalizePath(`${folder}/${name}`)),
);
const sources = Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'utf8')]));
const offences = findOffences(sources);
if (offences.length > 0) {
  console.error(`${offences.join('\n')}\n\nThe rules for imports are in scripts/imports/layers.ts.`);
  process.exitCode = 1;
}
