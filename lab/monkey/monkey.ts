import { deepStrictEqual, ok } from 'node:assert';
import type { Download, Page } from '@playwright/test';
import { pick, type Random, seededRandom } from '../../src/rules/random.ts';
import { ACTIONS, type ActionName, STUCK_MS } from './actions.ts';
import { check, type Standing } from './checks.ts';
import { look, type Sight } from './sight.ts';

type Mood = Partial<Record<ActionName, number>>;

/** How often each action comes. Chance alone would never get far in a game, so moods take turns. */
const MOODS = {
  playing: { play: 72, tap: 9, drag: 4, key: 5, type: 4, undo: 5, control: 1, reload: 2, resize: 1 },
  impatient: {
    play: 55,
    tap: 14,
    drag: 5,
    key: 8,
    type: 4,
    undo: 7,
    control: 4,
    reload: 3,
    settings: 2,
    menu: 2,
  },
  roaming: {
    play: 10,
    tap: 4,
    drag: 2,
    key: 10,
    type: 5,
    control: 28,
    settings: 4,
    menu: 8,
    newGame: 4,
    clock: 3,
    pair: 3,
    look: 2,
    address: 16,
    classroom: 4,
    opening: 5,
    smartBoard: 3,
    sketch: 2,
    reload: 3,
    link: 4,
  },
  inDialog: { control: 70, clock: 4, pair: 16, look: 6, key: 15, play: 12, reload: 2, history: 1 },
  away: {
    play: 35,
    tap: 6,
    drag: 4,
    key: 10,
    type: 8,
    control: 32,
    history: 4,
    address: 7,
    classroom: 3,
    opening: 4,
    smartBoard: 2,
    sketch: 3,
    reload: 3,
    resize: 1,
    home: 1,
  },
  returning: { home: 1 },
} satisfies Record<string, Mood>;

/** The first part of a round of actions is spent on the game, and the rest on everything else. */
const LONGEST_ROUND = 250;
const PLAYING_SHARE = 0.55;
const LOGGED = 25;

export interface Report {
  readonly actions: Partial<Record<ActionName, number>>;
  readonly screens: Set<string>;
  /** How many actions met each feature. */
  readonly features: Record<string, number>;
  /** The ids of the games that the monkey saw to an end by the rules, not by resigning. */
  readonly finished: Set<string>;
  longestGame: number;
  whileThinking: number;
}

/** Acts at random on the open page, and throws at the first fault. The seed fixes the dice, but not the page's timing. */
export async function runMonkey(page: Page, seed: number, count: number): Promise<Report> {
  const random = seededRandom(seed);
  const round = Math.min(count, LONGEST_ROUND);
  const errors = watch(page);
  await page.addInitScript(withoutPrinter);
  await page.evaluate(withoutPrinter);
  const report: Report = {
    actions: {},
    screens: new Set(),
    features: {},
    finished: new Set(),
    longestGame: 0,
    whileThinking: 0,
  };
  const log: string[] = [];
  const note = (what: string) => log.push(`${log.pop()} ${what}`);
  let waiting = { on: '', since: 0 };
  try {
    for (let done = 0; ; done++) {
      const { sight, standing } = await checkedSight(page, errors);
      record(report, sight, standing);
      if (done === count) return report;

      const on = sight.thinking ? `${sight.screen} ${sight.moves}` : '';
      if (!on || on !== waiting.on) waiting = { on, since: Date.now() };
      ok(Date.now() - waiting.since < STUCK_MS, 'the computer does not move');

      const name = draw(random, moodFor(sight, done % round < round * PLAYING_SHARE));
      report.actions[name] = (report.actions[name] ?? 0) + 1;
      log.push(`${done + 1} on ${sight.screen}${sight.hasDialog ? ', in a dialog' : ''}: ${name}`);
      await ACTIONS[name]({ page, random, sight, standing, note }).catch(unlessNavigating);
    }
  } catch (cause) {
    const why = cause instanceof Error ? cause.message : cause;
    throw new Error(`seed ${seed}: ${why}\n\nThe last actions:\n${log.slice(-LOGGED).join('\n')}`, { cause });
  }
}

/** The browser's own print dialog would hold the page up, and is not ours to test. */
function withoutPrinter(): void {
  window.print = () => {};
}

/** Collects the page's errors, and answers its file picker with whatever it last handed out. */
function watch(page: Page): string[] {
  const errors: string[] = [];
  let latest: Download | undefined;
  page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('crash', () => errors.push('the page crashed'));
  page.on('download', (download) => {
    latest = download;
  });
  page.on('filechooser', (chooser) => {
    const junk = { name: 'junk.json', mimeType: 'application/json', buffer: Buffer.from('{"format":') };
    // The picker's page may be gone by then.
    (latest?.path() ?? Promise.resolve(junk)).then((file) => chooser.setFiles(file)).catch(() => undefined);
  });
  return errors;
}

/** A key on a link, or a step in the history, can take the page away in the middle of anything. */
function unlessNavigating(error: unknown): null {
  if (/context was destroyed|ERR_ABORTED|Not attached to an active page/.test(String(error))) return null;
  throw error;
}

/** The move list, the storage and a new screen follow the board a moment later, so only what lasts is a fault. */
async function checkedSight(page: Page, errors: readonly string[]) {
  for (const start = Date.now(); ; await page.waitForTimeout(20)) {
    const sight = await look(page).catch(unlessNavigating);
    deepStrictEqual(errors, [], `the page reported errors: ${errors.join('\n')}`);
    try {
      ok(sight, 'the page does not load');
      return { sight, standing: check(sight) };
    } catch (fault) {
      if (Date.now() - start > STUCK_MS) throw fault;
    }
  }
}

function moodFor({ hasDialog, screen, thinking }: Sight, playing: boolean): Mood {
  if (hasDialog) return MOODS.inDialog;
  if (screen !== 'game') return playing ? MOODS.returning : MOODS.away;
  if (!playing) return MOODS.roaming;
  return thinking ? MOODS.impatient : MOODS.playing;
}

function draw(random: Random, mood: Mood): ActionName {
  return pick(
    random,
    Object.entries(mood).flatMap(([name, weight]) => Array<ActionName>(weight).fill(name as ActionName)),
  );
}

function record(
  report: Report,
  { screen, features, thinking, stored }: Sight,
  standing: Standing | null,
): void {
  report.screens.add(screen);
  for (const name of features) report.features[name] = (report.features[name] ?? 0) + 1;
  if (thinking) report.whileThinking++;
  if (!standing || !stored) return;
  report.longestGame = Math.max(report.longestGame, standing.game.turnCount);
  if (standing.game.outcome) report.finished.add(stored.id);
}
