import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { storedGame } from './support/games.ts';
import { expectAccessible, openFromMenu, tile } from './support/screens.ts';

const BACKUP = JSON.parse(readFileSync('src/testing/data/backup-v1.json', 'utf8'));

test.use({ viewport: { width: 320, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

async function downloaded(app, button) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.button(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}

async function importText(app, text, news) {
  const [chooser] = await Promise.all([
    app.page.waitForEvent('filechooser'),
    app.button('Import backup').click(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(app.page.locator('.news')).toContainText(news);
}

test('a finished game is kept, opened, exported, deleted and restored, and counts once', async ({
  app,
  page,
}) => {
  await app.openStored(storedGame(['d6', 'f4']));
  await app.confirm('Resign');
  await openFromMenu(app, 'My games');
  await expect(tile(app, 'Loss · Easy')).toContainText('2 turns');
  await expectAccessible(app);
  const backup = await downloaded(app, 'Export backup');

  await tile(app, 'Loss').click();
  await app.expectGame(['d6', 'f4']);
  await app.button('Previous turn').click();
  await expect(app.point('f4')).toHaveAttribute('data-stone', 'none');
  expect(await downloaded(app, 'Download')).toContain('1. d6 f4 0-1');
  await app.button('Review').click();
  await expect(page.getByRole('heading', { level: 1, name: 'Review' })).toBeFocused();
  await page.goBack();
  await app.confirm('Delete');
  await expect(page.getByText('No game has ended yet')).toBeVisible();

  await importText(app, backup.slice(0, -9), 'damaged or incomplete');
  await importText(app, backup, 'New games: 1.');
  await importText(app, backup, 'New games: 0.');
  await expect(page.locator('.tile')).toHaveCount(1);
  await app.button('Back to game').click();
  await expect(app.total).toHaveText(['0', '0', '1']);
});

test('a backup fills a new browser page by page, and erasing leaves nothing', async ({ app, page }) => {
  const games = Array.from({ length: 30 }, (_, day) => ({
    ...BACKUP.games[0],
    id: `game${day}`,
    finished: Date.UTC(2026, 0, day + 1, 12),
  }));
  await app.open();
  await openFromMenu(app, 'My games');
  await importText(
    app,
    JSON.stringify({ ...BACKUP, games: [...games, {}] }),
    'New games: 30. Damaged games left out: 1.',
  );
  await expect(page.locator('.tile').first()).toContainText('30 Jan 2026');
  await app.button('Older games').click();
  await expect(page.locator('.tile').first()).toContainText('18 Jan 2026');
  expect(JSON.parse(await app.stored())).toMatchObject({
    score: BACKUP.saved.score,
    progress: BACKUP.saved.progress,
  });

  await app.confirm('Erase everything');
  await expect(page.getByText('Everything was erased')).toBeVisible();
  await expect(page.getByText('No game has ended yet')).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('a game waits while the database is blocked, and is filed later', async ({ app, page }) => {
  await app.openStored(storedGame(['d6', 'f4']));
  await page.evaluate(() => {
    indexedDB.open = () => {
      throw new DOMException('blocked', 'SecurityError');
    };
  });
  await app.confirm('Resign');
  await openFromMenu(app, 'My games');
  await expect(app.alert).toContainText('blocked or full');
  await page.reload();
  await expect(tile(app, 'Loss · Easy')).toBeVisible();
  await expect(app.alert).toHaveCount(0);
});
