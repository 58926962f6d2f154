import { expect } from '@playwright/test';
import { makeTurn } from '../src/notation/turn.ts';
import { gameOf } from '../src/testing/games.ts';
import { test } from './support/app.ts';
import { link, storedGame, WHITE_WINS } from './support/games.ts';

const WORKER = /\/worker-[^/]*\.js$/;
const WEIGHTS = /\/judge-[^/]*\.js$/;

/** Puts another script in place of the first workers that the page starts. */
function replaceWorker(page, body, times = 1) {
  return page.route(WORKER, (route) => route.fulfill({ contentType: 'text/javascript', body }), { times });
}

test('a whole game is lost to the hard level, and nothing leaves the device', async ({
  app,
  page,
  context,
  baseURL,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request));
  page.on('websocket', (socket) => requests.push(socket));
  await page.addInitScript(() => {
    Math.random = () => 0.5;
  });
  await app.open();
  await app.button('Settings').click();
  await page.getByLabel('Hard').check();
  await app.button('Done').click();
  let game = gameOf('');
  while (!game.outcome) {
    await app.play(makeTurn(game.legalTurns().at(-1)));
    await expect(app.moves.nth(game.turnCount)).toBeAttached();
    await page.waitForFunction(() => !document.querySelector('.thinking'));
    game = gameOf((await app.moves.allTextContents()).join(' '));
  }
  await app.expectGame(game.turns.map(makeTurn));
  await expect(app.headline).toHaveText('The computer won');
  await expect(page.getByRole('row', { name: 'Hard' }).getByRole('cell')).toHaveText(['0', '0', '1']);

  expect(requests.some((request) => WORKER.test(request.url()))).toBe(true);
  for (const request of requests) {
    expect(request.url().replace(baseURL, '/')).toMatch(/^\/(en\/|assets\/[\w-]+\.\w+)$/);
    expect([request.method(), request.postData()]).toEqual(['GET', null]);
  }
  expect(await context.cookies()).toEqual([]);
});

test('a win counts once, and the score is reset only after a confirmation', async ({ app, page }) => {
  await app.openStored(storedGame(WHITE_WINS.slice(0, -1)));
  await app.play(WHITE_WINS.at(-1));
  await expect(app.headline).toHaveText('You won!');
  await expect(app.total).toHaveText(['1', '0', '0']);
  await app.button('Undo').click();
  await page.reload();
  await app.button('Redo').click();
  await expect(app.headline).toHaveText('You won!');
  await app.confirm('Reset', 'Cancel');
  await expect(app.total).toHaveText(['1', '0', '0']);
  await app.confirm('Reset');
  await expect(app.total).toHaveText(['0', '0', '0']);
});

test('the fiftieth turn without a capture draws', async ({ app }) => {
  await app.openStored(storedGame([], { start: 'WW.W...B/BBB...../...B.W.. w 0 0 49' }));
  await expect(app.facts).toContainText('No capture 49/50');
  await app.play('g4-g1');
  await expect(app.note).toHaveText('50 turns without a capture.');
  await expect(app.total).toHaveText(['0', '1', '0']);
});

test('as Black the computer begins, and a rule changed later waits for the next game', async ({
  app,
  page,
}) => {
  await app.open();
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Black' }).check();
  await page.keyboard.press('Escape');
  await expect(app.button('Settings')).toBeFocused();
  await expect(app.speech).toContainText(/White placed on \w\d\. Your turn/);
  await expect(app.button('Undo')).toBeDisabled();
  await app.play((await app.marked('target'))[0]);
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Off' }).check();
  await expect(page.getByRole('dialog')).toContainText('This game stays as it is');
  await page.keyboard.press('Enter');
  await expect(app.moves).toHaveCount(3);
  expect(JSON.parse(await app.stored())).toMatchObject({
    settings: { flying: false },
    game: { rules: { flying: true } },
  });
});

for (const button of ['New game', 'Undo']) {
  test(`${button} while the computer thinks drops its answer`, async ({ app, page }) => {
    await replaceWorker(page, '');
    await app.open();
    const started = page.waitForEvent('worker');
    await app.play('d6');
    const ended = (await started).waitForEvent('close');
    await app.play('a1');
    await expect(app.headline).toHaveText('The computer is thinking');
    await expect(app.note).toHaveText('One moment, it is the computer’s turn.');
    await app.button(button).click();
    await app.expectGame([]);
    await app.play('g7');
    await ended;
    await expect(app.moves).toHaveCount(2);
    await app.expectGame(['g7', await app.moves.last().textContent()]);
  });
}

test('a reload during the computer’s turn lets it go on', async ({ app, page }) => {
  await replaceWorker(page, '');
  await app.open();
  const started = page.waitForEvent('worker');
  await app.play('d6');
  await started;
  await page.reload();
  await expect(app.moves).toHaveText(['d6', /^\w\d$/]);
});

test('a worker that dies is started again', async ({ app, page }) => {
  await replaceWorker(page, "onmessage = () => { throw new Error('on purpose'); }", 3);
  await app.open();
  await app.play('d6');
  await expect(app.alert).toContainText('not answering');
  await expect(app.moves).toHaveCount(2);
  await expect(app.alert).toHaveCount(0);
});

test('the weights load only for Master, whose game goes on if they fail at first', async ({ app, page }) => {
  let [asked, online] = [0, false];
  await page.route(WEIGHTS, (route) => {
    asked++;
    return online ? route.continue() : route.abort();
  });
  await app.open();
  await app.play('d6');
  await expect(app.moves).toHaveCount(2);
  await app.button('Settings').click();
  await page.getByRole('radio', { name: 'Master' }).check();
  await app.button('Done').click();
  await app.button('New game').click();
  await expect(page.locator('.far .name')).toContainText('Master');
  expect(asked).toBe(0);

  await app.play('d6');
  await expect(app.alert).toContainText('not answering');
  online = true;
  await expect(app.moves).toHaveCount(2);
  await expect(app.alert).toHaveCount(0);
  const loads = asked;
  await app.play((await app.marked('target'))[0]);
  await expect(app.moves).toHaveCount(4);
  expect(asked).toBe(loads);
});

test('an impatient press does not start the hint again, and the button shows that there is more', async ({
  app,
  page,
}) => {
  const held = [];
  await page.route(WEIGHTS, (route) => held.push(route));
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.questions = 0;
    Worker.prototype.postMessage = function (message) {
      window.questions++;
      postMessage.call(this, message);
    };
  });
  await app.open(link(['a7', 'b4', 'd7']));
  await app.button('Hint').click();
  await expect.poll(() => held.length).toBe(1);
  await app.button('Hint').click();
  await held[0].continue();
  await expect(app.button('Hint')).toHaveClass(/accented/);
  expect(await page.evaluate(() => window.questions)).toBe(1);
  await app.button('Hint').click();
  await expect(page.locator('.arrow')).toBeVisible();
  await expect(app.button('Hint')).not.toHaveClass(/accented/);
});

test('a link can name the master level', async ({ app, page }) => {
  await app.open(link(['d6'], 'master'));
  await expect(page.locator('.far .name')).toHaveText('Computer · Master (White)');
  await app.play('f4');
  await expect(app.moves).toHaveCount(3);
});
