import { expect } from '@playwright/test';
import { test } from './support/app.ts';
import { link, storedGame, WHITE_WINS } from './support/games.ts';
import { openFromMenu, tile } from './support/screens.ts';
import { THROWN_AWAY, type } from './support/tour.ts';

test.use({ contextOptions: { reducedMotion: 'reduce' } });

const answerOf = (page) => page.getByRole('status', { name: /^(Answer|Yanıt|Antwort)$/ });
const pointsIn = (text) => text.match(/[a-g][1-7]/g) ?? [];

async function openField(page) {
  await page.keyboard.press('/');
  await expect(page.getByRole('textbox')).toBeFocused();
}

test('a whole game against the computer, knowing only the accessibility tree and the live regions', async ({
  app,
  page,
}) => {
  test.slow();
  // The computer pauses before each turn, so the clock is hurried along.
  await page.clock.install();
  await app.open();
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Type turns' })).toBeFocused();
  await page.keyboard.press('Enter');
  const field = page.getByRole('textbox', { name: 'Turn or command' });
  await expect(field).toBeFocused();
  await expect(field).toHaveAccessibleDescription(/question mark lists the commands/);
  const speech = page.getByRole('status').first();
  async function say(text, region, expected) {
    await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
    await expect
      .poll(
        async () => {
          await page.clock.fastForward(700);
          return region.textContent();
        },
        { intervals: [20] },
      )
      .toMatch(expected);
    return region.textContent();
  }

  // The player keeps the board in mind from what is said, and plays the first turn that is offered.
  const stones = { White: new Set(), Black: new Set() };
  function remember(side, move, take) {
    if (move.length === 2) stones[side].delete(move[0]);
    stones[side].add(move.at(-1));
    stones[side === 'White' ? 'Black' : 'White'].delete(take);
  }
  const END = /You won|The computer won|Draw\./;
  const ANSWERED = new RegExp(`^Black (placed|moved).*Your turn|${END.source}`);
  let heard = '';
  while (!END.test(heard)) {
    const offer = await say('turns', answerOf(page), /White is to move/);
    const [, closing, placing, sliding, flier, landing] = offer.match(
      /Closing a mill: ([^;.]+)|Place on: (\w\d)|From (\w\d to \w\d)|(\w\d)[^.]* fly to: (\w\d)/,
    );
    const move = pointsIn(closing ?? placing ?? sliding ?? `${flier} ${landing}`);
    const take = closing && pointsIn(await say(move.join(' '), speech, /You can take/))[0];
    const before = await speech.textContent();
    heard = await say(take ?? move.join(' '), speech, ANSWERED);
    expect(heard).not.toBe(before);
    remember('White', move, take);
    const reply = heard.match(/^Black (?:placed|moved) ([^.]+)\.(?: That closed a mill and took (\w\d))?/);
    if (reply) remember('Black', pointsIn(reply[1]), reply[2]);
  }

  const tree = await page.getByRole('group', { name: 'Game board' }).ariaSnapshot();
  for (const [side, points] of Object.entries(stones)) {
    const named = tree.match(new RegExp(`\\w\\d(?=, ${side} stone)`, 'gi'));
    expect(named.sort()).toEqual([...points].sort());
  }
  await say('rematch', speech, /The game is ready/);
  await expect(field).toBeFocused();
});

test('a finger finds the field, a refusal says why, and the spelling alphabet is remembered', async ({
  app,
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open(link(WHITE_WINS.slice(0, 6)), '');
  await app.button('Daha fazla').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Yazarak oyna' }).click();
  await expect(page.getByRole('textbox')).toBeFocused();
  await type(page, 'A4 × B2');
  await expect(answerOf(page)).toContainText(
    'Rakibin taşlarından biri alınmalı. Alınabilecek taşlar: d7, e3, f4.',
  );
  await expect(answerOf(page)).toBeInViewport();
  await type(page, 'KODLAMA');
  await page.reload();
  await type(page, 'ankara 4 DENİZLİ 7');
  await expect(app.speech).toContainText('Beyaz, Ankara 4 noktasına taş koydu.');
  await expect(app.point('a4')).toHaveAccessibleName(/^Ankara 4, /);
  await expect(app.moves.last()).toHaveAccessibleName('Ankara 4, alınan Denizli 7');
  await type(page, 'GERI AL');
  await expect(app.moves).toHaveCount(6);
  await app.button('Yazı alanını kapat').click();
  await expect(page.locator('[data-point]:focus')).toHaveCount(1);
});

test('single keys ask and type on the board, and can be turned off', async ({ app, page }) => {
  await app.open(`${link(['a7', 'g1'])}&variant=twelve`, 'de/');
  await openField(page);
  await app.point('a7').press('n');
  await expect(answerOf(page)).toContainText(/Nachbarn: a4, [^;]+; b6, /);
  await page.keyboard.type('b6\n');
  await expect(app.moves).toHaveText(['a7', 'g1', 'b6']);
  await app.point('a7').press('?');
  await page
    .getByRole('group', { name: 'Kürzel aus einer Taste' })
    .getByLabel('Aus', { exact: true })
    .check();
  await page.keyboard.press('Escape');
  await expect(app.point('a7')).toBeFocused();
  await page.keyboard.type('?/nb');
  await expect(app.point('a7')).toBeFocused();
  await expect(answerOf(page)).toBeEmpty();
});

test('review, retry, analysis and set-up are worked by typing', async ({ app, page }) => {
  await app.open(THROWN_AWAY);
  await openField(page);
  await type(page, 'review');
  await expect(app.speech).toContainText('Expected line: b4 to g7, taking');
  await expect(page.getByRole('slider')).toHaveAccessibleDescription('Turns 1 to 2: Black is ahead.');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Blunder\. White’s chances: 0%/);
  await type(page, 'info');
  await expect(answerOf(page)).toContainText('b4: arrow starts here.');
  await expect(answerOf(page)).toContainText('Turn 1 of 2. Turning point.');
  await type(page, 'g4-g7');
  await expect(answerOf(page)).toHaveText('To try turns yourself, choose Analyse.');
  await type(page, 'try your mistakes');
  await expect(page.getByRole('heading', { level: 1 })).toHaveAccessibleDescription(/Find a better turn/);
  await type(page, 'g4-g7');
  await expect(app.speech).toContainText('Not the best.');
  await type(page, 'd2-g7');
  await expect(app.speech).toContainText('Well found!');
  await type(page, 'back');
  await expect(page.getByRole('slider')).toBeVisible();
  await type(page, 'analyse');
  await expect(page.locator('.estimates')).toBeVisible();
  await type(page, 'set up');
  await expect(app.headline).toHaveText('Set up a position');
  for (const entry of ['clear', 'white a7 d7 g4 c4', 'black c5 e5 e3', 'empty c4', 'position'])
    await type(page, entry);
  await expect(answerOf(page)).toContainText('White: a7, d7, g4. Black: c5, e3, e5.');
  await page.getByRole('group', { name: 'To move' }).getByLabel('White').check();
  await type(page, 'analyse');
  await expect(page.locator('.estimates')).toBeVisible();
  await type(page, 'g4 g7 e3');
  await expect(app.speech).toContainText('White won.');
});

test('lessons, puzzles, drills and stored games are worked by typing', async ({ app, page }) => {
  await app.openStored(storedGame(['d6', 'f4']));
  await app.confirm('Resign');
  async function visit(screen, first) {
    await openFromMenu(app, screen);
    await tile(app, first).first().click();
    await expect(page.locator('.board')).toBeVisible();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('textbox')).toBeFocused();
  }
  const leave = () => page.evaluate(() => history.go(-2));

  await visit('Lessons', 'Placing');
  await type(page, 'd6');
  await expect(app.speech).toContainText('Black placed');
  await type(page, 'hint');
  await expect(app.speech).toContainText(/Look at .*f4/);
  await type(page, 'f4');
  await type(page, 'a1');
  await expect(answerOf(page)).toContainText('To go on: Next.');
  await leave();

  await visit('Puzzles', 'Beginner');
  await type(page, 'solution');
  await expect(app.speech).toContainText('That is the solution');
  await leave();

  await visit('Endgame drills', /./);
  await type(page, 'undo');
  await expect(answerOf(page)).toHaveText('“Undo” is not available now.');
  await type(page, 't');
  const [, from, to] = (await answerOf(page).textContent()).match(
    /(?:From |\. )(\w\d)(?: to |[^.]* fly to: )(\w\d)/,
  );
  await type(page, `${from} ${to}`);
  await expect(app.point(to)).not.toHaveAttribute('data-stone', 'none');
  await leave();

  await visit('My games', 'Loss');
  await type(page, 'previous');
  await type(page, 'last');
  await expect(answerOf(page)).toHaveText('White placed on d6.');
});

test('the field takes keys again after a dialog was worked by mouse', async ({ app, page }) => {
  await app.open();
  await openField(page);
  await type(page, '?');
  await page.getByRole('dialog').getByText('On', { exact: true }).first().click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.locator('dialog')).toHaveCount(0);
  await page.keyboard.type('d6');
  await expect(page.getByRole('textbox')).toHaveValue('d6');
});
