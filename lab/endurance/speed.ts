import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/chromium.ts';
import { serveSite } from '../../src/server/site-server.ts';
import { backupOf, LAST_END } from './games.ts';
import { NO_PAUSES, PLAYER } from './player.ts';

export const STEPS = ['load the page', 'open My games', 'play a turn', 'file a game'] as const;

/** Milliseconds for each step. */
export type Round = Record<(typeof STEPS)[number], number>;

/**
 * The rounds for each number of stored games. Each number has an origin of its own, and they take turns in one tab,
 * so that the machine's load hits all alike.
 */
export async function speedByStock(stocks: readonly number[], count: number): Promise<Round[][]> {
  const sites = await Promise.all(stocks.map(() => serveSite('dist/site', 0)));
  // Without a profile on disk, the database would be held in memory.
  const profile = await mkdtemp(join(tmpdir(), 'dokuz-tas-'));
  try {
    const options = { ...launchOptions({ gpu: false }), serviceWorkers: 'block' } as const;
    const context = await chromium.launchPersistentContext(profile, options);
    await context.addInitScript(`${NO_PAUSES} ${PLAYER}`);
    const urls = sites.map(({ url }) => `${url}en/`);
    return await compare(context.pages()[0], urls, stocks, count).finally(() => context.close());
  } finally {
    for (const site of sites) site.close();
    await rm(profile, { recursive: true, force: true });
  }
}

async function compare(page: Page, urls: string[], stocks: readonly number[], count: number) {
  for (const [index, url] of urls.entries()) {
    await stock(page, url, stocks[index]);
    // This one fills the browser's caches.
    await playRound(page, url);
  }
  const rounds = urls.map((): Round[] => []);
  for (let round = 0; round < count; round++) {
    for (const step of urls.keys()) {
      const index = (round + step) % urls.length;
      rounds[index].push(await playRound(page, urls[index]));
    }
  }
  return rounds;
}

async function stock(page: Page, url: string, games: number): Promise<void> {
  await page.goto(url);
  await page.evaluate(() => player.openProfile());
  const buffer = Buffer.from(backupOf(games));
  await page.setInputFiles('[type=file]', { name: 'backup.json', mimeType: 'application/json', buffer });
  await page.getByText(`New games: ${games}.`).waitFor({ timeout: 600_000 });
  await page.evaluate(() => player.backToGame());
}

async function playRound(page: Page, url: string): Promise<Round> {
  await page.goto('about:blank');
  await page.goto(url);
  const round = await page.evaluate(async () => ({
    'load the page': await player.started(),
    'open My games': await player.openMyGames(),
    'play a turn': await player.backToGame().then(player.playTurn),
    'file a game': await player.finishGame(),
  }));
  await page.evaluate(removeGamesAfter, LAST_END);
  return round;
}

/** Runs in the page, so that every round finds the same number of games. */
function removeGamesAfter(time: number): Promise<unknown> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('muehle');
    opening.onsuccess = () => {
      const change = opening.result.transaction(['games', 'summaries'], 'readwrite');
      for (const store of [change.objectStore('games'), change.objectStore('summaries')]) {
        const later = store.index('finished').getAllKeys(IDBKeyRange.lowerBound(time, true));
        later.onsuccess = () => later.result.map((id) => store.delete(id));
      }
      change.oncomplete = resolve;
      opening.result.close();
    };
  });
}
