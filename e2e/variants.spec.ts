import { expect } from '@playwright/test';
import { readTable } from '../src/testing/tables.ts';
import { test } from './support/app.ts';
import { link, storedGame } from './support/games.ts';
import { openFromMenu, tile } from './support/screens.ts';

const NAMES = { nine: 'Nine Men’s Morris', twelve: 'Twelve Men’s Morris', lasker: 'Lasker Morris' };

function turnsOf(variant, reason) {
  const games = readTable('games.tsv');
  return games.find((row) => row.variant === variant && row.reason === reason).turns.split(' ');
}

async function choose(app, ...choices) {
  await app.button('Settings').click();
  for (const name of choices) await app.page.getByRole('radio', { name }).check();
  await app.button('Done').click();
}

const title = ({ page }) => page.getByRole('heading', { level: 1 });
const lineCount = async ({ page }) =>
  (await page.locator('.groove .lines').getAttribute('d')).match(/M/g).length;

for (const [variant, reason, stones, lines, ending] of [
  ['twelve', 'full-board', 12, 20, 'Draw. The board is full.'],
  ['twelve', 'two-stones', 12, 20, 'White won. Black is down to two stones.'],
  ['lasker', 'two-stones', 10, 16, 'Black won. White is down to two stones.'],
]) {
  test(`${variant} is chosen in the settings and played, over a reload, to ${reason}`, async ({
    app,
    page,
  }) => {
    const turns = turnsOf(variant, reason);
    await app.open();
    await expect(title(app)).toHaveText(NAMES.nine);
    await choose(app, 'Two players', NAMES[variant]);
    await expect(app.speech).toContainText(`${NAMES[variant]}. The game is ready.`);
    await expect(page.locator('.near .tray .stone')).toHaveCount(stones);
    expect(await lineCount(app)).toBe(lines);
    await app.play(turns.slice(0, 11));
    await page.reload();
    await expect(title(app)).toHaveText(NAMES[variant]);
    await app.play(turns.slice(11));
    await app.expectGame(turns, { variant });
    await expect(app.speech).toContainText(ending);
    await openFromMenu(app, 'My games');
    await expect(page.locator('#app')).toContainText(`${turns.length} turns · ${NAMES[variant]}`);
  });
}

test('a game in progress keeps its variant, and each variant has its own score', async ({ app, page }) => {
  await app.openStored(storedGame(['d6', 'f4']));
  await choose(app, NAMES.lasker);
  await app.expectGame(['d6', 'f4']);
  await expect(title(app)).toHaveText(NAMES.nine);
  await app.confirm('Resign');
  await app.button('Rematch').click();
  await expect(page.locator('.score h2')).toHaveText('Score · Lasker Morris');
  await expect(app.total).toHaveText(['0', '0', '0']);
  await app.play('d6');
  await expect(app.headline).toHaveText('Your turn: place or slide');
  await app.confirm('Resign');
  await page.reload();
  await expect(app.total).toHaveText(['0', '0', '1']);
  await app.confirm('Reset');
  await expect(app.total).toHaveText(['0', '0', '0']);
  await choose(app, NAMES.nine);
  await app.button('Rematch').click();
  await expect(page.locator('.score h2')).toHaveText('Score');
  await expect(app.total).toHaveText(['0', '0', '1']);
});

test('a stone slides along a diagonal by keyboard', async ({ app, page }) => {
  await app.open(`${link([])}&variant=twelve&position=B.B.B.B./.W.W.W../W.......+w+0+0`);
  await app.point('c5').focus();
  for (const key of ['Enter', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(app.moves).toHaveText(['c5-b6']);
});

test('in a variant, Master, hint, review and analysis say that they estimate', async ({ app, page }) => {
  await app.open(`${link(['a7', 'd2', 'b6', 'f4'])}&variant=twelve`);
  await app.button('Hint').click();
  await expect(app.facts).toHaveText('In this variant, hints are estimates.');
  await expect(app.speech).toContainText('hints are estimates');
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Master' }).check();
  await expect(page.getByRole('dialog')).not.toContainText('has not learnt');
  await page.getByRole('radio', { name: NAMES.twelve }).check();
  await expect(page.getByRole('dialog')).toContainText('Master has not learnt this variant');
  await app.button('Done').click();
  await openFromMenu(app, 'Review');
  await expect(app.speech).toContainText('The review is ready');
  await expect(page.locator('.summary')).toContainText('has not learnt this variant');
  await app.button('Analyse').click();
  await expect(page.locator('.estimates')).toContainText('has not learnt this variant');
  await expect(page.locator('.estimates')).toContainText('c5xd2');
  await app.button('Set up').click();
  await expect(title(app)).toHaveText(`Set up ${NAMES.twelve}`);
  expect(await lineCount(app)).toBe(20);
});

test('lessons, puzzles and drills stay standard', async ({ app, page }) => {
  await app.open();
  await choose(app, NAMES.twelve);
  for (const screen of ['Lessons', 'Puzzles', 'Endgame drills']) {
    await openFromMenu(app, screen);
    await tile(app, /./).first().click();
    await expect(page.locator('.near .slot')).toHaveCount(9);
    expect(await lineCount(app)).toBe(16);
    await page.evaluate(() => history.go(-2));
    await expect(title(app)).toHaveText(NAMES.twelve);
  }
});
