import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { runNode, temporaryFolder } from '../../src/testing/cli.ts';
import { oldestBrowsers } from './plugin.ts';
import { findUnsupported } from './support.ts';

test.each([
  ['a.js', 'x.match(/(?<=a)b/)', 'lookbehind'],
  ['a.js', 'RegExp("(?<!a)b")', 'lookbehind'],
  ['a.js', 'x.toSorted()', 'array method'],
  ['a.js', 'AbortSignal.timeout(5)', 'static method'],
  ['a.js', 'x=new CSSStyleSheet;', 'class'],
  ['a.css', 'a:has(b){top:0}', ':has'],
  ['a.css', 'a{color:color-mix(in srgb,var(--a),red)}', 'colour'],
  ['a.css', '@container (width>1px){a{top:0}}', 'container'],
  ['a.css', 'a{top:2cqw}', 'container'],
  ['a.css', 'a{top:0;scale:2}', 'transform'],
  ['a.css', 'a{top:0;& b{top:0}}', 'nesting'],
  ['a.css', '@media print{a{@media (width>1px){top:0}}}', 'nesting'],
])('%s with %s is refused', (name, content, feature) => {
  expect(findUnsupported(name, content)).toEqual([expect.stringContaining(feature)]);
});

test.each([
  ['a.js', '/(?<name>a)(?=b)/.exec(x.findLast(Boolean))'],
  ['a.css', 'a{content:"{:has("}@media print{@supports (top:0){b{transform:scale(2)}c{top:0}}}'],
  ['a.css', '@keyframes a{0%{top:0}to{top:1px}}b{--scale:2}'],
])('%s with %s passes', (name, content) => {
  expect(findUnsupported(name, content)).toEqual([]);
});

async function buildSite(files) {
  const root = temporaryFolder();
  const page = '<link rel="stylesheet" href="a.css"><script type="module" src="a.js"></script>';
  for (const [name, content] of Object.entries({ 'index.html': page, 'a.css': '', 'a.js': '', ...files }))
    writeFileSync(join(root, name), content);
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [oldestBrowsers()],
  });
  return output.map(({ fileName }) => readFileSync(join(root, 'dist', fileName), 'utf8')).join('\n');
}

test('the build rewrites what it can, and fails on the rest, in a worker too', async () => {
  const startWorker = "new Worker(new URL('./b.js', import.meta.url), { type: 'module' });";
  const built = await buildSite({
    'a.css': 'a { & b { top: 0 } @media (width > 5px) { top: 1px } }',
    'a.js': startWorker,
    'b.js': 'postMessage(class { static { postMessage(1) } });',
  });
  expect(built).toContain('a b{top:0}');
  expect(built).not.toMatch(/static\s*\{|width>/);
  await expect(buildSite({ 'a.css': 'a:has(b) { top: 0 }' })).rejects.toThrow(':has');
  const lookbehind = { 'a.js': startWorker, 'b.js': 'postMessage(/(?<=a)b/.test(name));' };
  await expect(buildSite(lookbehind)).rejects.toThrow('lookbehind');
});

// With the real sources, because one library's types could bring in Node's or a newer standard's.
test('the type checker refuses newer built-ins and Node in browser code', () => {
  const root = temporaryFolder();
  const lines = [
    '[1].toSorted();',
    '[1].with(0, 2);',
    'new Intl.Segmenter();',
    'process.exit();',
    '[1].findLast(Boolean);',
  ];
  writeFileSync(join(root, 'probe.mts'), lines.join('\n'));
  const config = {
    extends: resolve('tsconfig.browser.json'),
    compilerOptions: { types: [] },
    files: [
      'probe.mts',
      resolve('scripts/browsers/built-ins.d.ts'),
      resolve('node_modules/vite/client.d.ts'),
    ],
  };
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify(config));
  const { stdout } = runNode(['node_modules/typescript/bin/tsc', '--pretty', 'false', '-p', root]);
  expect(stdout.match(/probe\.mts\(\d/g)).toEqual([1, 2, 3, 4].map((line) => `probe.mts(${line}`));
});
