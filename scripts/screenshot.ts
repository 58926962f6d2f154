// Retakes the README's picture from the built site.
import { chromium } from '@playwright/test';
import { serveSite } from '../src/server/site-server.ts';
import { launchOptions } from './chromium.ts';

const TURNS = 'd6,f4,d2,b4,d7,d5,g7,a7,g4,e4';
const PICTURE = 'docs/screenshot.png';

const site = await serveSite('dist/site', 0);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({
    viewport: { width: 1280, height: 720 },
    locale: 'tr',
    reducedMotion: 'reduce',
  });
  await page.goto(`${site.url}#moves=${TURNS}&opponent=medium`);
  await page.locator('[data-point="g4"][data-stone="white"]').waitFor();
  await page.locator('[data-point="g1"]').click();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: PICTURE, animations: 'disabled' });
  console.log(PICTURE);
} finally {
  await browser.close();
  site.close();
}
