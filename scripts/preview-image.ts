// Redraws the picture that a messenger shows beside a link, from the board of the built site.
import { chromium } from '@playwright/test';
import { serveSite } from '../src/server/site-server.ts';
import { PREVIEW } from '../src/web/site/root-files.ts';
import { launchOptions } from './chromium.ts';

const TURNS = 'd6,f4,d2,b4,d7,e4,g4,c3,a1,e3,d5xe3,f2,b6,g1';

/** The board is in the middle, since some messengers crop the picture to a square. */
const STYLE = `
  html { overflow: hidden; }
  body * { visibility: hidden; }
  .board, .board * { visibility: visible; }
  .board { --board-size: 570px; position: fixed; top: 30px; left: 315px; }
  body::before, body::after {
    position: fixed; top: 0; display: grid; place-content: center; width: 315px; height: 100%;
    font: 700 76px / 1.1 var(--font-title); text-align: center; white-space: pre;
  }
  body::before { content: "Dokuz\\A Taş"; left: 0; }
  body::after { content: "Nine Men’s\\A Morris\\A\\A Mühle"; right: 0; color: var(--text-muted); font-size: 40px; }
`;

const { file, ...viewport } = PREVIEW;
const site = await serveSite('dist/site', 0);
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport, bypassCSP: true, reducedMotion: 'reduce' });
  await page.goto(`${site.url}#moves=${TURNS}&opponent=human`);
  await page.locator('[data-point="g1"][data-stone="black"]').waitFor();
  await page.addStyleTag({ content: STYLE });
  const path = `src/web/site/${file}`;
  await page.screenshot({ path, quality: 85, animations: 'disabled' });
  console.log(path);
} finally {
  await browser.close();
  site.close();
}
