import { readFileSync } from 'node:fs';

/** The rows of a tab-separated file in `data/`, keyed by its header. */
export function readTable(name: string): Record<string, string>[] {
  const text = readFileSync(new URL(`data/${name}`, import.meta.url), 'utf8');
  const [header, ...rows] = text
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, at) => [column, row[at]])));
}
