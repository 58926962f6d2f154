import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { serveSite } from '../dist/lib/server/site-server.js';
import { findFirefox } from '../scripts/firefox.ts';
import { link, WHITE_WINS } from './support/games.ts';

const ADVICE = 'Firefox was not found. Install it, or set FIREFOX_PATH to the full path of its program.';

test('Firefox plays a whole game, and Master answers there once the server is gone', async () => {
  const executablePath = findFirefox();
  if (!executablePath && !process.env.CI) {
    console.log(`Skipped: ${ADVICE}`);
    test.skip(true, ADVICE);
  }
  expect(executablePath, ADVICE).toBeDefined();

  // Without an HTTP cache, only the service worker can stand in for the server.
  const extraPrefsFirefox = { 'browser.cache.disk.enable': false, 'browser.cache.memory.enable': false };
  const browser = await launch({ browser: 'firefox', executablePath, extraPrefsFirefox });
  const site = await serveSite('dist/site', 0);
  try {
    const page = await browser.newPage();
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    const textsOf = (selector) => page.$$eval(selector, (parts) => parts.map((part) => part.textContent));
    const moves = () => textsOf('.moves li button');

    await page.goto(`${site.url}en/${link([])}`);
    const centres = await page.$$eval('[data-point]', (points) =>
      Object.fromEntries(
        points.map((point) => {
          const { x, y, width, height } = point.getBoundingClientRect();
          return [point.dataset.point, [x + width / 2, y + height / 2]];
        }),
      ),
    );
    for (const point of String(WHITE_WINS).match(/[a-g]\d/g)) await page.mouse.click(...centres[point]);
    await expect.poll(moves).toEqual(WHITE_WINS);
    expect(await textsOf('.headline')).toEqual([expect.stringMatching(/^White w/)]);

    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
    site.close();
    await page.goto(`${site.url}de/${link(['a7', 'b4'], 'master')}`);
    await page.click('[data-point=d7]');
    await expect.poll(moves, { timeout: 45_000 }).toEqual(['a7', 'b4', 'd7', 'g7']);
    expect(faults).toEqual([]);
  } finally {
    site.close();
    await browser.close();
  }
});
