import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from 'vitest';
import { serveSite } from './site-server.ts';

const folder = mkdtempSync(join(tmpdir(), 'dokuz-tas-'));
const FILES = [
  'site/index.html',
  'site/en/index.html',
  'site/assets/taş.js',
  'site/sw.js',
  'site/en/app.webmanifest',
  'outside.txt',
  'site-old/index.html',
];
for (const name of FILES) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), name);
}
symlinkSync(join(folder, 'site-old'), join(folder, 'site/link'), 'junction');
const site = await serveSite(join(folder, 'site'), 0);

afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

// fetch would tidy the path before sending it.
async function ask(path, method = 'GET') {
  const [response] = await once(request(site.url, { path, method }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

test.each([
  ['/', 'site/index.html', 'text/html'],
  ['/en/?from=friend', 'site/en/index.html', 'text/html'],
  ['/assets/ta%C5%9F.js', 'site/assets/taş.js', 'text/javascript'],
])('%s is %s', async (path, body, type) => {
  const headers = { 'content-type': `${type}; charset=utf-8` };
  expect(await ask(path)).toMatchObject({ status: 200, body, headers });
});

test('a manifest has its own type', async () => {
  expect((await ask('/en/app.webmanifest')).headers['content-type']).toBe('application/manifest+json');
});

test.each([
  ['/assets/ta%C5%9F.js?retry=1', 'max-age=31536000, immutable'],
  ['/assets/missing.js', 'no-cache'],
  ['/', 'no-cache'],
  ['/sw.js', 'no-cache'],
  ['/en/app.webmanifest', 'no-cache'],
])('%s may be cached as "%s"', async (path, rule) => {
  expect((await ask(path)).headers['cache-control']).toBe(rule);
});

test('a folder gains its slash and keeps its query', async () => {
  expect(await ask('/en?a=1')).toMatchObject({ status: 302, headers: { location: './en/?a=1' } });
});

test.each([
  '/missing',
  '/assets/',
  '/../outside.txt',
  '/%2e%2e%2foutside.txt',
  '/..%5coutside.txt',
  '/../site-old/',
  '/link/',
  '/index.html%00',
])('%s is not found', async (path) => {
  expect(await ask(path)).toMatchObject({ status: 404, body: '404 Not Found\n' });
});

test('a malformed address is refused, and the server goes on', async () => {
  expect((await ask('/%E0%A4%A')).status).toBe(400);
  expect((await ask('/')).status).toBe(200);
});

test('it answers HEAD without a body, and refuses to be written to', async () => {
  expect(await ask('/', 'HEAD')).toMatchObject({
    status: 200,
    body: '',
    headers: { 'content-length': '15' },
  });
  expect(await ask('/', 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test('it listens on the loopback address', () => {
  expect(new URL(site.url).hostname).toBe('127.0.0.1');
});

test('a site that is not built says how to build it', async () => {
  await expect(serveSite(join(folder, 'nothing'), 0)).rejects.toThrow('run "npm run build" first');
});
