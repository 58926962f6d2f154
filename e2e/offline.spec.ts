import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { link, WHITE_WINS } from './support/games.ts';
import { test, visit } from './support/host.ts';
import { openFromMenu, tile } from './support/screens.ts';

const PAGES = [
  ['tr', '', 'Dokuz Taş'],
  ['en', 'en/', 'Nine Men’s Morris'],
  ['de', 'de/', 'Mühle'],
];

test.use({ contextOptions: { reducedMotion: 'reduce' } });

test('after one visit everything works without the host, which has heard nothing of the game', async ({
  app,
  page,
  context,
  host,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  await visit(page, `${host.url}en/${link(['d6', 'f4'], 'master')}`);
  expect(requests.filter((request) => request.serviceWorker()).length).toBeGreaterThan(30);
  await host.vanish();

  await test.step('Master and the coach, in the page of the first visit', async () => {
    await app.play('d2');
    await expect(app.moves).toHaveCount(4);
    await app.button('Hint').click();
    await expect(app.button('Hint')).toHaveClass(/accented/);
  });
  await test.step('the reader, a review and My games', async () => {
    await page.locator('.doors button').first().click();
    await page.getByRole('dialog').locator('textarea').fill(WHITE_WINS.slice(0, -1).join(' '));
    await app.button('Open').click();
    await app.expectGame(WHITE_WINS.slice(0, -1));
    await app.play(WHITE_WINS.at(-1));
    await app.button('Review').click();
    await expect(page.locator('.moves .grade').first()).toBeAttached();
    await app.button('Back to game').click();
    await openFromMenu(app, 'My games');
    await app.button('Back to game').click();
  });
  await test.step('lessons and puzzles, after a reload', async () => {
    await page.reload();
    await openFromMenu(app, 'Puzzles');
    await page.locator('.tile').first().click();
    await expect(page.locator('[data-stone=white]').first()).toBeAttached();
    await page.goBack();
    await app.button('Back to game').click();
    await openFromMenu(app, 'Lessons');
    await tile(app, 'Placing').click();
    await expect(app.headline).toHaveText('Tap any point');
  });
  for (const request of requests) {
    expect(request.url().replace(host.url, '/')).toMatch(
      /^\/((en\/|de\/)?(app\.webmanifest)?|sw\.js|assets\/[\w-]+\.\w+)$/,
    );
    expect([request.method(), request.postData()]).toEqual(['GET', null]);
  }

  await test.step('every language, however its address is written', async () => {
    for (const [language, path] of [
      ['tr', '?fbclid=1'],
      ['de', 'de/?from=friend'],
      ['en', 'en/index.html'],
      ['de', 'de?a=1'],
    ]) {
      await page.goto(host.url + path + link(['a1', 'g7']));
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await app.expectGame(['a1', 'g7']);
    }
  });
  await test.step('a lazy part under the query of a retry', async () => {
    const menu = requests.find((request) => request.url().includes('/menu-')).url();
    expect(await page.evaluate(async (url) => Object.keys(await import(`${url}?retry=1`)), menu)).toContain(
      'Menu',
    );
  });
});

test('each language can be installed, with icons of the sizes that it names', async ({
  page,
  context,
  host,
}) => {
  const session = await context.newCDPSession(page);
  const sizeOf = (url) => {
    const png = readFileSync(url.replace(host.url, host.folder));
    return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
  };
  for (const [lang, folder, name] of PAGES) {
    await page.goto(host.url + folder);
    const { url, errors, data, manifest } = await session.send('Page.getAppManifest');
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({
      name,
      id: host.url + folder,
      startUrl: host.url + folder,
      scope: host.url,
    });
    const { icons, ...fields } = JSON.parse(data);
    expect(fields).toMatchObject({ lang, display: 'standalone' });
    expect(icons.map(({ src }) => sizeOf(new URL(src, url).href))).toEqual(icons.map(({ sizes }) => sizes));
    for (const purpose of ['any', 'maskable']) {
      expect(icons).toContainEqual(expect.objectContaining({ purpose, sizes: '512x512' }));
    }
    expect(sizeOf(await page.$eval('[rel=apple-touch-icon]', (icon) => icon.href))).toBe('180x180');
  }
});

test('the browser’s bars take the colour of the page, whatever the device and the setting say', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Settings').click();
  for (const theme of ['Dark', 'Light', 'Automatic']) {
    await page.getByRole('radio', { name: theme }).check();
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme });
      const tint = await page.$$eval(
        '[name=theme-color]',
        (tints) => tints.find(({ media }) => matchMedia(media).matches).content,
      );
      const channels = tint.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
      await expect(page.locator('body')).toHaveCSS('background-color', `rgb(${channels.join(', ')})`);
    }
  }
});
