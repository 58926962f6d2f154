import { expect } from '@playwright/test';
import { COACH_TEXTS } from '../../src/web/coach/texts/index.ts';
import { MORE_TEXTS } from '../../src/web/more/texts.ts';
import { TYPING_TEXTS } from '../../src/web/typing/texts/index.ts';
import { link } from './games.ts';
import { openFromMenu } from './screens.ts';

const POSITION = encodeURIComponent('BB.W..../.....W.B/....W... w 0 0');

/** Black has won, since White did not block on g7. */
export const THROWN_AWAY = `${link(['d2-d1', 'b4-g7xd1'])}&position=${POSITION}`;

export async function type(page, text) {
  await page.locator('#typed').fill(text);
  await page.keyboard.press('Enter');
}

/** Opens every screen and dialog, and calls `look` with its name. No way out of one may lose the focus. */
export async function tour(app, { language, actions, records }, look) {
  const { page } = app;
  const folder = language === 'tr' ? '' : `${language}/`;
  const coach = COACH_TEXTS[language];
  const { commands, help } = TYPING_TEXTS[language];
  const dialog = page.getByRole('dialog');
  async function seeDialog(name, button) {
    await app.button(button).click();
    await expect(dialog).toBeVisible();
    await look(name);
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog')).toHaveCount(0);
    await expect(app.button(button)).toBeFocused();
  }
  async function see(name, landmark) {
    await expect(page.locator(landmark).first()).toBeVisible();
    await expect(page.locator('#app :focus')).toHaveCount(1);
    await look(name);
  }
  async function back(steps) {
    await page.evaluate((count) => history.go(-count), steps);
    await expect(app.button(actions.more)).toBeFocused();
  }

  await app.open('', folder);
  await page.keyboard.press('Tab');
  await see('game', '.skip');
  await page.keyboard.press('Enter');
  await type(page, 'd6');
  await expect(app.moves).toHaveCount(2);
  await type(page, commands.turns.key);
  await see('typing', '.typing-answer p');
  await seeDialog('keys', help.title);
  await seeDialog('settings', actions.settings);
  await seeDialog('records', records.button);
  await seeDialog('menu', actions.more);
  await seeDialog('question', actions.resign);
  await app.confirm(actions.resign);

  for (const screen of ['lessons', 'puzzles', 'drills', 'archive']) {
    await openFromMenu(app, MORE_TEXTS[language].rows[screen][0], actions.more);
    await see(screen, '.tile');
    await page.locator('.tile').first().click();
    await see(`${screen} board`, '.typing');
    await back(2);
  }

  await app.open(THROWN_AWAY, folder);
  await app.button(actions.review).click();
  await see('review', '.turning-point');
  await app.button(coach.retry.open).click();
  await see('retry', '.checklist');
  await page.goBack();
  await expect(page.locator('.review')).toBeVisible();
  await app.button(coach.analysis.open).click();
  await expect(page.locator('.estimates')).toBeVisible();
  await app.button(coach.previous).click();
  await see('analysis', '.estimates li');
  await seeDialog('levels', coach.analysis.playOut);
  await app.button(coach.setup.open).click();
  await see('setup', '.setup');
}
