// Redraws the app's PNG icons from the site's SVG icon.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { APP_ICONS } from '../src/web/site/manifest.ts';
import { launchOptions } from './chromium.ts';

/** A launcher may cut away all but a circle of four fifths of the width, and iOS rounds the corners itself. */
const SCALES = { any: 1, maskable: 0.7, apple: 0.9 };
const APPLE_ICON = { file: 'apple.png', size: 180, purpose: 'apple' } as const;

const svg = readFileSync('src/web/site/icon.svg', 'utf8');
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage();
  for (const { file, size, purpose } of [...APP_ICONS, APPLE_ICON]) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0"><div style="scale: ${SCALES[purpose]}">${svg}</div>`);
    if (purpose !== 'any') {
      await page.$eval('rect', (wood) => {
        document.body.style.background = getComputedStyle(wood).fill;
      });
    }
    const path = `src/web/site/icons/${file}`;
    await page.screenshot({ path, omitBackground: true });
    console.log(path);
  }
} finally {
  await browser.close();
}
