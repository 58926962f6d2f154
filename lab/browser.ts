import { type Browser, chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.ts';
import { serveSite } from '../src/cli/site-server.ts';

/** Serves the built site, and hands over Chromium and the site's address for as long as `use` takes. */
export async function withSite(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const site = await serveSite('dist/site', 0);
  const options = launchOptions();
  // Where there is no graphics card, imitating one takes most of the time.
  const browser = await chromium.launch({ ...options, args: [...(options.args ?? []), '--disable-gpu'] });
  try {
    await use(browser, site.url);
  } finally {
    await browser.close();
    site.close();
  }
}
