import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { CLUB, clubFileOf } from './games.ts';
import { PLAYER } from './player.ts';

const PATIENCE_MS = 600_000;

export interface ClubStep {
  readonly step: string;
  readonly ms: number;
  /** The longest task on the page's own thread; 0 if none took 50 ms. */
  readonly longestTask: number;
}

/** Imports a file of so many games, searches them and exports them. */
export async function* clubSteps(browser: Browser, url: string, count: number): AsyncGenerator<ClubStep> {
  // A file that is handed over as a buffer would be decoded by a long task in the page.
  const folder = await mkdtemp(join(tmpdir(), 'dokuz-tas-'));
  try {
    const file = join(folder, 'club.pgn');
    await writeFile(file, clubFileOf(count));
    yield* stepsWith(browser, url, file, count);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function* stepsWith(
  browser: Browser,
  url: string,
  file: string,
  count: number,
): AsyncGenerator<ClubStep> {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(PLAYER);
  await page.goto(`${url}en/#/games`);
  const command = (name: string) => page.locator(`[data-command="${name}"]`);
  const all = count.toLocaleString('en');

  async function timed(step: string, work: () => Promise<unknown>): Promise<ClubStep> {
    await page.evaluate(() => player.takeLongestTask());
    const start = performance.now();
    await work();
    return {
      step,
      ms: performance.now() - start,
      longestTask: await page.evaluate(() => player.takeLongestTask()),
    };
  }

  await command('open').click();
  yield await timed('import', async () => {
    await page.setInputFiles('[type=file]', file);
    await command('import').click();
    await page.getByText(`Games added: ${all}.`).waitFor();
  });
  await page.getByRole('dialog').getByRole('link').click();
  await page.getByText(`Download PGN (${all})`).waitFor();
  yield await timed('export', () => Promise.all([page.waitForEvent('download'), command('export').click()]));
  yield await timed('search', async () => {
    await page.getByRole('searchbox').fill(CLUB[0]);
    await page.locator('.pager p', { hasNotText: all }).waitFor();
  });
  await page.close();
}
