import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { Game } from '../../rules/game.ts';
import { gameOf } from '../../testing/games.ts';
import { ended, freshMatch } from '../play/match.ts';
import { NOTHING_SAVED, withEnding } from '../storage/saved.ts';
import { makeBackup, parseBackup } from './backup.ts';
import { withArchiveId } from './entry.ts';
import { merged, prepareMerge, withoutRecounts } from './merge.ts';

const V1 = readFileSync('src/testing/data/backup-v1.json', 'utf8');
const EMPTY = { saved: NOTHING_SAVED, games: [], deleted: [] };

const inProgress = (id) => ({ ...freshMatch({}, 'easy', 'white'), id, game: gameOf('d6 f4') });
const withSaved = (browser, changes) => ({ ...browser, saved: { ...browser.saved, ...changes } });
const losses = (saved) => saved.score.nine?.easy.losses ?? 0;

/** A browser after losing a game for each letter. */
function lost(ids, browser = EMPTY) {
  const saved = [...ids].reduce(
    (now, id) => withEnding(now, ended(inProgress(id), 'resigned'), true),
    browser.saved,
  );
  return {
    ...browser,
    saved: { ...saved, unfiled: [] },
    games: [...browser.games, ...saved.unfiled.map(withArchiveId)],
  };
}

const withAllDeleted = (browser) => ({ ...browser, games: [], deleted: browser.games.map(({ id }) => id) });

describe('reading', () => {
  test('version 1 is read whole and written back the same', async () => {
    const { backup, skipped } = await parseBackup(V1);
    expect([JSON.parse(makeBackup(backup)), skipped]).toEqual([JSON.parse(V1), 0]);
    const [game] = backup.games;
    expect(withArchiveId({ ...game, id: game.id.split('.')[0] })).toEqual(game);
  });

  test('every version up to the present one has a fixture, which is read whole', async () => {
    for (let { version } = JSON.parse(makeBackup(EMPTY)); version > 0; version--) {
      const text = readFileSync(`src/testing/data/backup-v${version}.json`, 'utf8');
      expect([JSON.parse(text).version, (await parseBackup(text)).skipped]).toEqual([version, 0]);
    }
  });

  test.each([
    ['newer-backup', JSON.stringify({ ...JSON.parse(V1), saved: { version: 2 } })],
    ['not-a-backup', '1. d6 f4'],
    ['not-a-backup', '{"version":1}'],
    ['newer-backup', V1.replace('"version": 1', '"version": 2')],
    ['damaged-backup', V1.slice(0, -20)],
    ['damaged-backup', V1.replace('"losses": 2', '"losses": -2')],
  ])('%s is refused (%#)', (code, text) => expect(parseBackup(text)).rejects.toMatchObject({ code }));

  test('a damaged game costs only itself, and a repeated one is read once', async () => {
    const value = JSON.parse(V1);
    const [game] = value.games;
    value.games.push(
      game,
      null,
      { ...game, id: 'x', turns: ['d6', 'd6'] },
      { ...game, id: 'y', ending: null },
      { ...game, id: 'z', finished: 1e99 },
    );
    expect(await parseBackup(JSON.stringify(value))).toMatchObject({ backup: { games: [game] }, skipped: 4 });
  });
});

describe('merging', () => {
  test.each([
    ['a new browser', EMPTY, lost('ab'), 2],
    ['the same browser', lost('ab'), lost('ab'), 2],
    ['an older backup', lost('abc'), lost('a'), 3],
    ['two browsers with a shared past', lost('abc'), lost('abde'), 5],
    ['games deleted here', withAllDeleted(lost('ab')), lost('ab'), 2],
    ['games deleted before the backup', lost('ab'), withAllDeleted(lost('ab')), 2],
    ['other games deleted before the backup', lost('c'), withAllDeleted(lost('ab')), 3],
    ['a score reset before the backup', EMPTY, lost('c', withSaved(lost('ab'), { score: {} })), 1],
  ])('counts each game once: %s', (_, here, backup, expected) => {
    expect(losses(merged(here, backup))).toBe(expected);
  });

  const drawn = (id) => {
    const saved = withEnding(NOTHING_SAVED, ended(inProgress(id), 'agreed'), true);
    return { saved: { ...saved, unfiled: [] }, games: saved.unfiled.map(withArchiveId), deleted: [] };
  };

  test.each([
    ['kept', lost('a')],
    ['deleted', withAllDeleted(lost('a'))],
  ])('a game that ended another way in the backup counts as it did here, where it is %s', (_, here) => {
    const backup = lost('b', drawn('a'));
    const saved = merged(here, backup);
    expect(saved.score.nine.easy).toEqual({ wins: 0, draws: 0, losses: 2 });
    const after = { ...here, saved, games: [...here.games, ...withoutRecounts(here, backup).games] };
    expect(merged(after, backup).score).toEqual(saved.score);
  });

  test('such a game is not counted again on the way back either', () => {
    const [here, there] = [lost('a'), drawn('a')];
    const games = [...here.games, ...withoutRecounts(here, there).games];
    const after = { ...here, saved: merged(here, there), games };
    expect(merged(there, after).score).toEqual(there.saved.score);
  });

  test('a game in play here that has ended in the backup is no longer due in the score', () => {
    const here = withSaved(EMPTY, { game: inProgress('a'), displaced: ['b', 'c'].map(inProgress) });
    const { game, displaced } = merged(here, lost('ab'));
    expect([game, ...displaced].map(({ scoring }) => scoring)).toEqual(['done', 'done', 'due']);
  });

  test('replays no game once it is prepared, so that thousands do not block the page', async () => {
    const [here, backup] = [lost('abc'), lost('cde')];
    await prepareMerge(here, backup);
    const begin = vi.spyOn(Game, 'begin');
    expect(losses(merged(here, backup))).toBe(5);
    expect(begin).not.toHaveBeenCalled();
    begin.mockRestore();
  });

  test('joins progress, and keeps the settings that were changed here', () => {
    const { settings } = NOTHING_SAVED;
    const here = withSaved(EMPTY, {
      progress: { puzzles: ['a', 'b'] },
      settings: { ...settings, theme: 'light' },
    });
    const backup = withSaved(EMPTY, {
      progress: { puzzles: ['b', 'c'], lessons: ['fly'] },
      settings: { ...settings, theme: 'dark', sound: false },
    });
    expect(merged(here, backup)).toMatchObject({
      progress: { puzzles: ['a', 'b', 'c'], lessons: ['fly'] },
      settings: { theme: 'light', sound: false },
    });
  });

  test('puts games in progress aside, unless they are here or have ended here', () => {
    const here = withSaved(lost('a'), { game: inProgress('b') });
    const saved = merged(
      here,
      withSaved(EMPTY, { game: inProgress('c'), displaced: ['a', 'b'].map(inProgress) }),
    );
    expect([saved.game.id, saved.displaced.map(({ id }) => id)]).toEqual(['b', ['c']]);
  });
});
