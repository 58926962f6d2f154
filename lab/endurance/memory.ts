import { ok } from 'node:assert';
import type { Browser, CDPSession, Page } from '@playwright/test';
import { NO_PAUSES, PLAYER } from './player.ts';

/** What a tab holds on an empty board, once its garbage is collected. Heaps are in bytes. */
export interface Memory {
  readonly games: number;
  readonly turns: number;
  readonly pageHeap: number;
  readonly workerHeap: number;
  readonly nodes: number;
  readonly listeners: number;
}

interface HeapUsage {
  readonly usedSize: number;
  readonly backingStorageSize: number;
}

const SAMPLES = 4;
const GAMES_BETWEEN_VISITS = 10;
/** Longer than the last tune and the last animation. */
const SETTLING_MS = 2500;

/** Plays whole games against the easy level in one tab, with sound and animations, and looks into My games now and then. */
export async function* memoryOverGames(browser: Browser, url: string, count: number): AsyncGenerator<Memory> {
  const page = await browser.newPage({ viewport: { width: 360, height: 640 }, serviceWorkers: 'block' });
  await page.addInitScript(`${NO_PAUSES} ${PLAYER}`);
  await page.addInitScript(`localStorage.muehle ??= '{"version":1,"settings":{"opponent":"easy"}}'`);
  await page.goto(`${url}en/`);
  // The page is silent until a real gesture.
  await page.click('h1');
  const session = await page.context().newCDPSession(page);
  let turns = 0;
  for (let games = 1; games <= count; games++) {
    turns += await page.evaluate(() => player.playGame());
    if (games % GAMES_BETWEEN_VISITS === 0)
      await page.evaluate(() => player.openMyGames().then(player.backToGame));
    if (games % Math.ceil(count / SAMPLES) === 0 || games === count)
      yield { games, turns, ...(await measure(page, session)) };
  }
  await page.evaluate(() => player.openMyGames());
  const kept = await page.textContent('.pager p');
  ok(kept?.match(/\d+/g)?.at(-1) === String(count), `${count} games were played, and My games says: ${kept}`);
  await page.close();
}

async function measure(page: Page, session: CDPSession) {
  await page.waitForTimeout(SETTLING_MS);
  // What the first round frees in the script's heap, the second frees in the browser's.
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners: listeners } = await session.send('Memory.getDOMCounters');
  const pageHeap = sizeOf(await session.send('Runtime.getHeapUsage'));
  return { pageHeap, workerHeap: await workerHeap(session), nodes, listeners };
}

async function workerHeap(session: CDPSession): Promise<number> {
  const { targetInfos } = await session.send('Target.getTargets');
  const workers = targetInfos.filter(({ type }) => type === 'worker');
  ok(workers.length > 0, 'the page has no worker');
  let sum = 0;
  for (const { targetId } of workers) {
    const { sessionId } = await session.send('Target.attachToTarget', { targetId, flatten: false });
    await askWorker(session, sessionId, 'HeapProfiler.collectGarbage');
    sum += sizeOf(await askWorker(session, sessionId, 'Runtime.getHeapUsage'));
    await session.send('Target.detachFromTarget', { sessionId });
  }
  return sum;
}

/** Playwright has no protocol session for a worker, so its messages go through the page's. */
function askWorker<Result>(session: CDPSession, sessionId: string, method: string): Promise<Result> {
  return new Promise((resolve, reject) => {
    session.on('Target.receivedMessageFromTarget', function hear({ message }) {
      const { id, result, error } = JSON.parse(message);
      if (id === undefined) return;
      session.off('Target.receivedMessageFromTarget', hear);
      if (error) reject(new Error(`${method}: ${error.message}`));
      else resolve(result);
    });
    const message = JSON.stringify({ id: 1, method });
    session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
  });
}

function sizeOf({ usedSize, backingStorageSize }: HeapUsage): number {
  return usedSize + backingStorageSize;
}
