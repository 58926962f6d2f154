// The records, the lessons, a review's worker and Master's weights fail in the files that test them.
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { link, WHITE_WINS } from './support/games.ts';
import { openFromMenu } from './support/screens.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const block = ({ page }, files = '**/*.js') => page.route(files, (route) => route.abort());

/** Presses a button while scripts fail to arrive, and retries once they do. */
async function failAndRetry(app, button, files) {
  await expect(app.button(button)).toBeVisible();
  await block(app, files);
  await app.button(button).click();
  await expect(app.alert).toContainText('did not load');
  await app.page.unrouteAll();
  await app.button('Try again').click();
}

test('every dialog and screen says that it did not arrive, and a retry opens it', async ({ app, page }) => {
  const heading = (name) => page.getByRole('heading', { level: 1, name });
  await app.open(link(['d6', 'f4']));
  await block(app);
  await app.button('Settings').click();
  await app.button('Close').click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await app.play('d2');
  await page.unrouteAll();

  // Here the part itself arrives, and a file that it imports does not.
  await failAndRetry(app, 'Settings', '**/choice-*.js');
  await expect(page.getByRole('group', { name: 'Your side' })).toBeVisible();
  await app.button('Done').click();
  await failAndRetry(app, 'More');
  for (const name of ['Puzzles', 'Endgame drills', 'My games', 'Review']) {
    await failAndRetry(app, new RegExp(`^${name}.`));
    await expect(heading(name)).toBeFocused();
    await app.button('Back to game').click();
    await app.button('More').click();
  }
  await failAndRetry(app, /^Analysis/);
  await failAndRetry(app, 'Set up');
  await expect(heading('Set up')).toBeFocused();
  await page.goBack();
  await expect(heading('Analysis')).toBeVisible();
  await app.button('Back to game').click();
  await app.expectGame(['d6', 'f4', 'd2']);

  await block(app);
  await page.keyboard.press('/');
  await expect(app.alert).toContainText('did not load');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(page.locator('#typed')).toBeFocused();
});

test('the computer and the hint say that their worker did not arrive, and go on once it does', async ({
  app,
  page,
}) => {
  await app.open();
  await block(app);
  await app.play('d6');
  await expect(app.alert).toContainText('not answering');
  await page.unrouteAll();
  await expect(app.moves).toHaveCount(2);

  await block(app);
  await app.button('Hint').click();
  await expect(app.alert).toContainText('did not load');
  await page.unrouteAll();
  await block(app, '**/worker-*.js');
  await app.button('Try again').click();
  await expect(app.note).toContainText('No hint arrived');
  await page.unrouteAll();
  await app.button('Hint').click();
  await expect(app.button('Hint')).toHaveClass(/accented/);
});

test('a game that ends while the archive’s code cannot arrive is filed later', async ({ app, page }) => {
  await app.open(link([]));
  await block(app);
  const failed = page.waitForEvent('requestfailed');
  await app.play(WHITE_WINS);
  await failed;
  await page.unrouteAll();
  await openFromMenu(app, 'My games');
  await expect(page.getByRole('button', { name: /White w/ })).toHaveCount(1);
});
