import { expect, test } from '@playwright/test';
import { serveSite } from '../dist/lib/server/site-server.js';
import { findFirefox } from '../scripts/firefox.ts';
import { Firefox } from './support/firefox.ts';
import { link, WHITE_WINS } from './support/games.ts';

const ADVICE = 'Firefox was not found. Install it, or set FIREFOX_PATH to the full path of its program.';

test('Firefox plays a whole game, shows what is chosen in a sheet, and Master answers there once the server is gone', async () => {
  const program = findFirefox();
  if (!program && !process.env.CI) {
    console.log(`Skipped: ${ADVICE}`);
    test.skip(true, ADVICE);
  }
  expect(program, ADVICE).toBeDefined();
  test.slow();

  // Without an HTTP cache, only the service worker can stand in for the server.
  const preferences = { 'browser.cache.disk.enable': false, 'browser.cache.memory.enable': false };
  const firefox = await Firefox.start(program, test.info().outputPath('profile'), preferences);
  console.log(`Firefox ${firefox.version}`);
  const site = await serveSite('dist/site', 0);
  try {
    const moves = () => firefox.textsOf('.moves li button');
    const tap = (point) => firefox.click(`[data-point=${point}]`);

    await firefox.open(`${site.url}en/${link([])}`);
    for (const point of String(WHITE_WINS).match(/[a-g]\d/g)) await tap(point);
    await expect.poll(moves).toEqual(WHITE_WINS);
    expect(await firefox.textsOf('.headline')).toEqual([expect.stringMatching(/^White w/)]);

    await firefox.click('[data-command=new-game]');
    const rivals = () =>
      firefox.evaluate(() =>
        [...(document.querySelector('.choice')?.querySelectorAll('label') ?? [])].map((label) => ({
          checked: label.control.checked,
          look: [label, label.lastChild].map((part) => getComputedStyle(part).backgroundColor).join(),
        })),
      );
    await expect.poll(async () => (await rivals()).length).toBeGreaterThan(1);
    const [chosen, other] = await rivals();
    expect([chosen.checked, other.checked]).toEqual([true, false]);
    expect(chosen.look).not.toBe(other.look);
    await firefox.click('.choice label:nth-child(2)');
    await expect.poll(async () => (await rivals())[1]).toEqual(chosen);

    const workerState = () => firefox.evaluate(() => navigator.serviceWorker.controller?.state);
    await expect.poll(workerState, { timeout: 45_000 }).toBe('activated');
    site.close();
    await firefox.open(`${site.url}de/${link(['a7', 'b4'], 'master')}`);
    await tap('d7');
    await expect.poll(moves, { timeout: 45_000 }).toEqual(['a7', 'b4', 'd7', 'g7']);

    // One error on purpose shows that others would have been seen.
    await firefox.evaluate(() => void setTimeout(() => reportError(new Error('on purpose'))));
    await expect.poll(() => firefox.faultsOf(site.url)).toEqual(['Error: on purpose']);
  } finally {
    site.close();
    await firefox.close();
  }
});
