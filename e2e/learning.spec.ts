import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { makeTurn, parseTurn } from '../src/notation/turn.ts';
import { Game } from '../src/rules/game.ts';
import { setOf } from '../src/rules/points.ts';
import { positionAfter } from '../src/rules/position.ts';
import { parseDrills } from '../src/web/drills/drill.ts';
import { threatsAfter } from '../src/web/more/threats.ts';
import { mapPuzzle, parsePuzzles } from '../src/web/puzzles/puzzle.ts';
import { test } from './support/app.ts';
import { expectAccessible, openFromMenu, tile } from './support/screens.ts';

const PUZZLES = parsePuzzles(readFileSync('src/web/puzzles/puzzles.tsv', 'utf8'));
const [SHORTEST_DRILL] = parseDrills(readFileSync('src/web/drills/starts.txt', 'utf8'));

test.use({ viewport: { width: 320, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

async function stonesOn({ page }) {
  const of = (side) =>
    page.$$eval(`[data-stone=${side}]`, (points) => points.map(({ dataset }) => dataset.point));
  return { white: setOf(...(await of('white'))), black: setOf(...(await of('black'))) };
}

/** The puzzle as the board shows it. */
async function asShown(app, puzzle) {
  const { white, black } = await stonesOn(app);
  const turned = Array.from({ length: 16 }, (_, symmetry) => mapPuzzle(symmetry, puzzle));
  return turned.find(({ before, slip }) => {
    const { stones } = positionAfter(before, slip);
    return stones.white === white && stones.black === black;
  });
}

test('a screen that failed to load can be retried, and Back finds the game as it was', async ({
  app,
  page,
}) => {
  await app.open('#moves=d6,f4&opponent=human');
  await app.button('More').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.route('**/*.js', (route) => route.abort());
  await app.button(/^Lessons/).click();
  await expect(app.alert).toContainText('did not load');
  await app.button('Try again').click();
  await expect(app.button('Reload page')).toBeVisible();
  await page.unrouteAll();
  await app.button('Try again').click();
  await tile(app, 'Placing').click();
  await expect(app.headline).toHaveText('Tap any point');
  await expect(page.locator('[data-point]')).toHaveCount(24);
  await app.play('a1');
  await page.goBack();
  await app.button('Back to game').click();
  await app.expectGame(['d6', 'f4']);
  await expect(app.button('More')).toBeFocused();
});

test('the lessons lead from the first stone to a first win', async ({ app, page }) => {
  await app.open();
  await openFromMenu(app, 'Lessons');
  await expectAccessible(app);
  await tile(app, 'Placing').click();
  const parts = [
    ['d6', 'f4'],
    ['g7 b4'],
    ['f4 a1'],
    ['e5 a1 b4'],
    ['e5 a1 e5 d6'],
    ['f2', 'b6'],
    ['d6 d5'],
    ['g4 g7 d2'],
    ['c3 g7 b4'],
    ['e3 g1'],
    ['g7', 'g4 c5'],
    ['d7 d6', 'd6 d7 f2'],
    ['d7 d6 a1', 'd6 d7 c3'],
    ['d2 d1'],
  ];
  for (const turns of parts) {
    for (const taps of turns) {
      await expect(page.locator('.near.to-move')).toBeVisible();
      await app.play(taps);
    }
    await app.button('Next').click();
  }
  await expect(app.headline).toHaveText('Close a mill and go on to win');
  await app.play('d7 d6 a1');
  await expect(app.headline).toContainText('Your turn');
  const blocked = (await app.point('d7').getAttribute('data-stone')) === 'black';
  await app.play(blocked ? 'e4 e3' : 'd6 d7');
  await page.locator('[data-mark=takeable]').first().click();
  await expect(app.headline).toHaveText('You won!');
  await page.goBack();
  await page.reload();
  await expect(page.getByRole('img', { name: 'done' })).toHaveCount(11);
});

test('puzzles refuse a wrong turn, give hints, and keep what was solved', async ({ app, page }) => {
  await app.open();
  await openFromMenu(app, 'Puzzles');
  await tile(app, 'Beginner').click();
  await expect(app.facts).toContainText('1 /');
  const { before, slip, lines } = await asShown(app, PUZZLES[0]);
  const right = lines.map(([turn]) => makeTurn(turn));
  const turns = Game.begin({}, before).play(slip).legalTurns().map(makeTurn);
  await app.play(turns.find((turn) => !right.includes(turn)));
  await expect(app.note).toHaveText(/Try another turn|another stone/);
  await app.button('Hint').click();
  await app.button('Hint').click();
  await expect(app.note).toContainText(right[0].slice(0, 2));
  await expectAccessible(app);
  await app.play(right.at(-1));
  await expect(app.speech).toContainText('Solved!');
  await app.button('Next').click();
  await app.button('Solution').click();
  await expect(app.headline).toHaveText('That is the solution');
  await page.goBack();
  await page.reload();
  await expect(tile(app, 'Beginner').locator('.tally')).toHaveText(/^1 \//);

  await tile(app, 'Daily puzzle').click();
  await expect(app.facts).toContainText('Daily puzzle');
  const id = await page.waitForFunction(() => history.state.topic.split(' ')[1]).then(String);
  const unturned = PUZZLES.find((puzzle) => puzzle.id === id);
  const daily = await asShown(app, unturned);
  expect(daily.before).toEqual(unturned.before);
  for (const turn of daily.lines[0].filter((_, index) => index % 2 === 0)) {
    await expect(page.locator('.near.to-move')).toBeVisible();
    await app.play(makeTurn(turn));
  }
  await page.locator('.status').getByRole('button', { name: 'Back' }).click();
  await expect(tile(app, 'Daily puzzle').getByRole('img', { name: 'done' })).toBeVisible();
});

test('a drill is won against Master, across a reload, and stays out of the score', async ({ app, page }) => {
  await app.open();
  await openFromMenu(app, 'Endgame drills');
  await tile(app, '3 against 3').click();
  await expect(app.note).toHaveText('Win the game.');
  const game = Game.begin({}, SHORTEST_DRILL.start);
  const fork = game
    .legalTurns()
    .find((turn) => threatsAfter(game.rules, game.position, turn, 'white').length > 1);
  await app.play(makeTurn(fork));
  await expect(app.moves).toHaveCount(2);
  const answer = await app.moves.last().textContent();
  await page.waitForFunction(() => history.state.match.turns.length === 2);
  await page.reload();
  await expect(app.moves).toHaveText([makeTurn(fork), answer]);
  await app.play(
    makeTurn(
      game
        .play(fork)
        .play(parseTurn(answer))
        .legalTurns()
        .find(({ take }) => take),
    ),
  );
  await expect(app.headline).toHaveText('You won!');
  await app.button('Back').click();
  await expect(tile(app, '3 against 3')).toContainText('1 / 6');
  await app.button('Back to game').click();
  await expect(app.total).toHaveText(['0', '0', '0']);
});
