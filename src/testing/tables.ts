import { readFileSync } from 'node:fs';

/** The rows of a tab-separated file in `data/`, or at a whole address, keyed by its header. */
export function readTable(name: string | URL): Record<string, string>[] {
  const text = readFileSync(new URL(name, new URL('data/', import.meta.url)), 'utf8');
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
}
