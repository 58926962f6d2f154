import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from '@playwright/test';
import { serveSite } from '../dist/lib/server/site-server.js';

const PAGES = [
  { language: 'tr', folder: '', name: 'Dokuz Taş', rules: 'Nasıl oynanır?' },
  { language: 'en', folder: 'en/', name: 'Nine Men’s Morris', rules: 'How to play' },
  { language: 'de', folder: 'de/', name: 'Mühle', rules: 'So wird gespielt' },
];

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 640 } });

  for (const { language, folder, name, rules } of PAGES) {
    test(`/${folder} can be read, at 320 px`, async ({ page }) => {
      await page.goto(`/${folder}`);
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await expect(page).toHaveTitle(new RegExp(name));
      await expect(page.locator('meta[name=description]')).toHaveAttribute('content', new RegExp(name));
      await expect(page.locator('.no-script')).toBeVisible();
      await expect(page.getByRole('heading', { name: rules, exact: true })).toBeVisible();
      await expect(page.locator('#about').getByRole('img', { name: /d6/ }).first()).toBeVisible();
      await expect(page.locator('#about code', { hasText: 'muehle' })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

      const faq = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
      expect(faq.mainEntity).toHaveLength(6);
      await expect(page.locator('.about-faq h3')).toHaveText(faq.mainEntity.map((entry) => entry.name));
      await expect(page.locator('.about-faq p')).toHaveText(
        faq.mainEntity.map((entry) => entry.acceptedAnswer.text),
      );
    });
  }
});

test('every page works under a sub-path, within its own policy', async ({ page }, testInfo) => {
  const host = testInfo.outputPath('host');
  mkdirSync(host, { recursive: true });
  writeFileSync(`${host}/index.html`, '');
  cpSync('dist/site', `${host}/games/morris`, { recursive: true });
  const server = await serveSite(host, 0);
  const site = `${server.url}games/morris/`;
  const faults = [];
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'response',
    (response) => (response.ok() && response.url().startsWith(site)) || faults.push(response.url()),
  );
  try {
    for (const { folder } of PAGES) {
      await page.goto(site + folder, { waitUntil: 'networkidle' });
      const alternates = await page.$$eval('link[hreflang]', (links) =>
        links.map((link) => [link.hreflang, link.href]),
      );
      expect(Object.fromEntries(alternates)).toEqual({
        tr: site,
        en: `${site}en/`,
        de: `${site}de/`,
        'x-default': site,
      });
      const icon = await page.$eval('link[rel=icon]', (link) => link.href);
      expect((await fetch(icon)).headers.get('content-type')).toBe('image/svg+xml');
    }
  } finally {
    server.close();
  }
  expect(faults).toEqual([]);
});

test('the policy stops inline scripts, and requests even to the site itself', async ({ page }) => {
  await page.goto('/');
  const outcome = await page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    const fetched = await fetch('/').then(Boolean, () => false);
    return { ran: 'ran' in window, fetched };
  });
  expect(outcome).toEqual({ ran: false, fetched: false });
});

test('no script imports a worker’s entry file, which WebKit would run a second time', () => {
  const scripts = readdirSync('dist/site/assets').filter((name) => name.endsWith('.js'));
  const code = scripts.map((name) => readFileSync(`dist/site/assets/${name}`, 'utf8')).join();
  const named = (pattern) => Array.from(code.matchAll(pattern), (match) => match[1]);
  const [entries, imported] = [named(/new Worker\([^;]*?([\w-]+\.js)/g), named(/from"\.\/([\w-]+\.js)"/g)];
  expect(Math.min(entries.length, imported.length)).toBeGreaterThan(1);
  expect(entries.filter((entry) => imported.includes(entry))).toEqual([]);
});

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing in the ${colorScheme} article`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto('/');
    expect((await new AxeBuilder({ page }).include('#about').analyze()).violations).toEqual([]);
  });
}

for (const { folder } of PAGES) {
  test(`all that /${folder} loads is at most 60 kB gzipped`, async ({ page }) => {
    const urls = new Set();
    page.on('request', (request) => urls.add(request.url()));
    await page.goto(`/${folder}`, { waitUntil: 'networkidle' });
    urls.add(await page.$eval('link[rel=icon]', (link) => link.href));
    let bytes = 0;
    for (const url of urls) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
    console.log(`/${folder}: ${bytes} bytes gzipped in ${urls.size} files`);
    expect(bytes).toBeLessThanOrEqual(60_000);
  });
}
