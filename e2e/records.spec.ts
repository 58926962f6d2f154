import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { link } from './support/games.ts';

const TURNS = ['d6', 'f4', 'b6', 'd2', 'f6xd2'];
const TWO_GAMES = '[White "<b>Işıl</b>"]\n1. d6 d6 *\n\n[Event "Kupa"]\n1. a1 g1 0-1';

async function paste(app, text) {
  await app.page.getByRole('textbox', { name: 'Record or link' }).fill(text);
  await app.button('Open').click();
}

async function openDialog(app, turns = []) {
  await app.open(link(turns));
  await app.button('Share or open').click();
}

test('a game travels by link, by clipboard and by file', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async (button, answer) => {
    await app.button(button).click();
    await expect(page.getByRole('dialog')).toContainText(answer);
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await openDialog(app, TURNS);
  const address = await copied('Copy link', 'Link copied');
  expect(address).toBe(page.url() + link(TURNS));
  const record = await copied('Copy record', 'as PGN');
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Download file').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toContain('1. d6 f4\n2. b6 d2\n3. f6xd2 *');

  const pick = async () => page.locator('input[type=file]').setInputFiles(await download.path());
  for (const load of [() => paste(app, address), () => paste(app, record), pick]) {
    await paste(app, 'a1');
    await app.expectGame(['a1']);
    await app.button('Share or open').click();
    await load();
    await app.expectGame(TURNS);
    await expect(app.button('Share or open')).toBeFocused();
    await page.keyboard.press('Enter');
  }
});

test('without a clipboard, the text is shown selected', async ({ app, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  await openDialog(app, TURNS);
  await app.button('Copy link').click();
  const field = page.getByRole('textbox', { name: 'Text to copy' });
  await expect(field).toBeFocused();
  expect(
    await field.evaluate(({ value, selectionStart, selectionEnd }) =>
      value.slice(selectionStart, selectionEnd),
    ),
  ).toBe(page.url() + link(TURNS));
});

test('a bad record changes nothing, its legal part opens, and the earlier game comes back', async ({
  app,
  page,
}) => {
  await openDialog(app, ['a1']);
  await paste(app, '1. d6 f4\n2. b6 d6');
  await expect(app.alert).toContainText('Line 2, move 4: "d6"');
  await expect(page.getByRole('textbox')).toHaveValue('1. d6 f4\n2. b6 d6');
  await app.expectGame(['a1']);
  await app.button('Open the first 3 moves').click();
  await page.reload();
  await app.expectGame(['d6', 'f4', 'b6']);
  await page.locator('.earlier button').first().click();
  await app.expectGame(['a1']);
});

test('a record of another variant opens only when asked', async ({ app }) => {
  await openDialog(app);
  await paste(app, 'd6 f4 d6-d5');
  await app.button(/^Open as Lasker/).click();
  await app.expectGame(['d6', 'f4', 'd6-d5'], { variant: 'lasker' });
});

test('a record that stops at a mill leaves the capture to the player', async ({ app, page }) => {
  await openDialog(app);
  await paste(app, 'd6 f4 b6 d2 f6');
  await expect(page.getByRole('dialog')).toContainText('ends with a mill');
  await page.keyboard.press('Enter');
  await app.point('d2').click();
  await app.expectGame(TURNS);
});

test('a file dropped on the page offers its games, with names as text', async ({ app, page }) => {
  await app.open();
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], 'games.txt'));
      return transfer;
    },
    [...Buffer.from(`\ufeff${TWO_GAMES}`, 'utf16le')],
  );
  await app.point('d6').dispatchEvent('drop', { dataTransfer });
  await app.button(/<b>Işıl<\/b>/).click();
  await expect(app.alert).toContainText('Line 2, move 2');
  await app.button(/Kupa/).click();
  await expect(page.getByRole('dialog')).toContainText('0-1 is taken as a resignation');
  await app.expectGame(['a1', 'g1']);
});

test('when the dialog fails to arrive, a retry fetches it', async ({ app, page }) => {
  await page.route('**/records-dialog*', (route) => route.abort());
  await openDialog(app);
  await expect(app.alert).toContainText('did not load');
  await page.unrouteAll();
  await app.button('Try again').click();
  await paste(app, 'd6');
  await app.expectGame(['d6']);
});

test('when the reader fails to arrive, the text stays and a second try opens it', async ({ app, page }) => {
  await openDialog(app);
  await page.route('**/reader-thread*', (route) => route.abort());
  await paste(app, 'd6');
  await expect(app.alert).toContainText('did not load');
  await page.unrouteAll();
  await app.button('Open').click();
  await app.expectGame(['d6']);
});

for (const [folder, colorScheme, place] of [
  ['', 'light', '2. satır, 2. hamle'],
  ['de/', 'dark', 'Zeile 2, Zug 2'],
]) {
  test(`the dialog of /${folder} is accessible and fits 320 px`, async ({ app, page }) => {
    await page.setViewportSize({ width: 320, height: 640 });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await app.open('', folder);
    await page.locator('.records-button > button').click();
    await page.getByRole('textbox').fill(TWO_GAMES);
    await page.locator('.record-actions .primary').click();
    await app.button(/Işıl/).click();
    await expect(app.alert).toContainText(place);
    expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);
    expect(await page.locator('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(
      0,
    );
  });
}
