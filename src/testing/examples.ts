import { readFileSync } from 'node:fs';

/** The programs in the library's manual, each with what its `// →` comments say that it prints. */
export function libraryExamples(): { code: string; output: string[] }[] {
  return Array.from(readFileSync('docs/library.md', 'utf8').matchAll(/^```ts\n(.*?)^```/gms), ([, code]) => ({
    code,
    output: Array.from(code.matchAll(/\/\/ → (.*)/g), ([, line]) => line),
  }));
}
