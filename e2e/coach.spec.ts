import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { link, WHITE_WINS } from './support/games.ts';

const from = (position, turns) => `${link(turns)}&position=${encodeURIComponent(position)}`;

/** White wins by blocking on g7 from d2 or e3, and loses by blocking from g4 or not at all. */
const THROWN_AWAY = from('BB.W..../.....W.B/....W... w 0 0', ['d2-d1', 'b4-g7xd1']);
const WIN_IN_ONE = from('WW.W..../......../B.B.B... w 0 0', []);

async function openFromMenu(app, name) {
  await app.page.locator('.more-button > button').click();
  await app.page.getByRole('dialog').getByRole('button', { name }).click();
}

async function expectAccessible(page) {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
}

test('a hint gives the idea, then the turn, and goes once the turn is played', async ({ app, page }) => {
  await app.open(WIN_IN_ONE);
  await app.button('Hint').click();
  await expect(app.note).toHaveText('You can win with this turn.');
  await expect(page.locator('.arrow')).toHaveCount(0);
  await expect(app.point('a7')).toHaveAccessibleName(/pointed out/);
  await app.button('Hint').click();
  await expect(app.note).toHaveText(/^g4-g7x\w\d · It wins at once\.$/);
  await expect(app.speech).toContainText('(a7, d7, g7)');
  await expect(app.point('g7')).toHaveAccessibleName(/arrow ends here/);
  await app.play('g4-g7');
  await expect(page.locator('.arrow')).toBeVisible();
  await app.play('c5');
  await expect(page.locator('.arrow')).toHaveCount(0);
});

test('a review explains the blunder, and the mistake can be tried again', async ({ app, page }) => {
  await app.open(THROWN_AWAY);
  await app.button('Review').click();
  await expect(app.headline).toHaveText('White d2-d1: Blunder');
  await expect(app.facts).toContainText('Turning point');
  await expect(app.note).toHaveText('It lets the opponent close a mill.');
  await expect(page.locator('.outlook').first()).toHaveText('Proved: Black wins.');
  await expect(page.getByRole('row', { name: 'Black' })).toContainText('100%');
  await expectAccessible(page);

  await app.button('Better').click();
  await expect(app.headline).toHaveText(/^Better: (d2|e3)-g7$/);
  await expect(app.point('d2')).toHaveAttribute('data-stone', 'white');
  const graph = page.getByRole('slider');
  await graph.click({ position: { x: 2, y: 20 } });
  await expect(app.headline).toHaveText('Start of the game');
  await graph.press('End');
  await expect(graph).toHaveAttribute('aria-valuetext', /2.*Proved: Black wins/);

  await app.button('Try your mistakes again').click();
  await expect(app.note).toHaveText('d2-d1 was played. Find a better turn.');
  await app.play('g4-g7');
  await expect(app.headline).toHaveText('Not the best.');
  await app.button('Try again').click();
  await app.button('Show the answer').click();
  const answer = await app.headline.textContent();
  await app.play(answer.includes('d2') ? 'e3-g7' : 'd2-g7');
  await expect(app.headline).toHaveText('Well found!');
  await app.button('Next').click();
  await expect(app.headline).toHaveText('You found 0 of 1');
  await app.button('Once more').click();
  await app.play('d2-g7');
  await app.button('Next').click();
  await expect(app.headline).toHaveText('You found 1 of 1');
  await expectAccessible(page);
});

test('a review can be stopped, survives a coach that fails to arrive, and resumes', async ({ app, page }) => {
  const held = [];
  await page.route('**/worker-*.js', (route) => held.push(route));
  await app.open(link(WHITE_WINS));
  await app.button('Review').click();
  await app.button('Stop').click();
  await expect(page.getByRole('progressbar')).toHaveAccessibleName('Stopped at 0 / 29');
  await app.button('Go on').click();
  await expect.poll(() => held.length).toBe(1);
  await held[0].abort();
  await expect(app.alert).toContainText('The coach did not answer');
  await page.unrouteAll();
  await app.button('Try again').click();
  await expect(page.locator('.moves .grade')).toHaveCount(WHITE_WINS.length, { timeout: 60_000 });
  await expect(app.speech).toContainText('The review is ready');
  await expect(page.getByRole('slider')).toBeFocused();
});

test('the analysis board keeps other lines, estimates every turn, and hands over to a level', async ({
  app,
  page,
}) => {
  await app.open(THROWN_AWAY);
  await openFromMenu(app, 'Analysis board');
  await app.button('Previous').click();
  await app.button('Previous').click();
  const turns = page.locator('.estimates li');
  await expect(turns).toHaveCount(54);
  await expect(turns.filter({ hasText: 'd2-d1' })).toContainText('Loss proved');
  await expect(app.point('g4')).toHaveAccessibleName(/Loss/);
  await app.play('e3-g7 b4-c4');
  await expect(app.moves).toHaveText(['e3-g7', 'b4-c4']);
  await expectAccessible(page);
  await app.button('Main line').click();
  await expect(app.moves).toHaveText(['d2-d1', 'b4-g7xd1']);
  await app.button('1. e3-g7 b4-c4').click();
  await app.confirm('Play it out', 'Easy');
  await expect(page.locator('.player.far')).toContainText('Easy');
  await app.play('b4-c4');
  await expect(app.moves).toHaveCount(3);
});

test('a position is set up, and an impossible one is refused with the reason', async ({ app, page }) => {
  await app.open();
  await openFromMenu(app, 'Analysis board');
  await app.button('Set up').click();
  await app.button('Clear the board').click();
  await app.play('a7 d7 g4 c4 c4');
  await app.button('Analyse').click();
  await expect(app.note).toHaveText('Black needs at least three stones.');
  await expectAccessible(page);
  await page.getByRole('group', { name: 'Stone to add' }).getByLabel('Black').check();
  await app.play('c5 e5 e3');
  await app.button('Analyse').click();
  await expect(app.note).toHaveText('Proved: White wins.');
  await page.locator('.estimates li button').first().click();
  await expect(app.headline).toContainText('White');
  await expect(app.point('g7')).toHaveAttribute('data-stone', 'white');
});
