import { expect } from '@playwright/test';
import { link, storedGame } from './games.ts';
import { openFromMenu, tile } from './more.ts';

const POSITION = encodeURIComponent('BB.W..../.....W.B/....W... w 0 0');

/** Black has won, since White did not block on g7. */
export const THROWN_AWAY = `${link(['d2-d1', 'b4-g7xd1'])}&position=${POSITION}`;

export async function type(page, text) {
  await page.locator('#typed').fill(text);
  await page.keyboard.press('Enter');
}

/** Opens every screen and dialog, and calls `look` with its name. No way out of one may lose the focus. */
export async function tour(app, look) {
  const { page } = app;
  const dialog = page.getByRole('dialog');
  const expectFocus = () => expect(page.locator('#app :focus')).toHaveCount(1);
  async function seeDialog(name, button) {
    await app.button(button).click();
    await expect(dialog).toBeVisible();
    await look(name);
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expectFocus();
  }
  async function see(name, landmark) {
    await expect(page.locator(landmark).first()).toBeVisible();
    await expectFocus();
    await look(name);
  }
  async function back(steps) {
    await page.evaluate((count) => history.go(-count), steps);
    await expect(app.button('More')).toBeFocused();
  }

  await app.openStored(storedGame(['d6', 'f4']));
  await page.keyboard.press('Tab');
  await see('game', '.skip');
  await page.keyboard.press('Enter');
  await type(page, 'turns');
  await see('typing', '.typing-answer p');
  await seeDialog('keys', 'Typed turns and keys');
  await seeDialog('settings', 'Settings');
  await seeDialog('records', 'Share or open');
  await seeDialog('menu', 'More');
  await seeDialog('question', 'Resign');
  await app.confirm('Resign');

  for (const [screen, first] of [
    ['Lessons', 'Placing'],
    ['Puzzles', 'Beginner'],
    ['Endgame drills', /./],
    ['My games', 'Loss'],
  ]) {
    await openFromMenu(app, screen);
    await see(screen, '.tile');
    await tile(app, first).first().click();
    await see(`${screen} board`, '.typing');
    await back(2);
  }

  await app.open(THROWN_AWAY);
  await app.button('Review').click();
  await see('review', '.turning-point');
  await app.button('Try your mistakes again').click();
  await see('retry', '.checklist');
  await page.goBack();
  await app.button('Analyse').click();
  await app.button('Previous').click();
  await see('analysis', '.estimates li');
  await seeDialog('levels', 'Play it out');
  await app.button('Set up').click();
  await see('setup', '.setup');
}
