import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addTurn,
  deleteFrom,
  makeMainLine,
  setComment,
  setTags,
  treeOf,
} from '../../../notation/tree/index.ts';
import { parseTurn } from '../../../notation/turn.ts';
import { Game } from '../../../rules/game.ts';
import { gameOf } from '../../../testing/games.ts';
import { anyTree } from '../../../testing/trees.ts';
import { NOTHING_SAVED, withResult } from '../storage/saved.ts';
import { newSavedGame } from '../storage/saved-game.ts';
import { makeBackup, parseBackup } from './backup.ts';
import { placementsOf } from './duplicates.ts';
import { fingerprintOf } from './fingerprint.ts';
import {
  editedEntry,
  finishedEntry,
  KEPT_FIELDS,
  parseEntry,
  recordEntry,
  stillHolds,
  withArchiveId,
} from './kept-game.ts';
import { merged, newRows } from './merge.ts';
import { rowOf } from './summary.ts';

const fixture = (version) => readFileSync(`src/testing/data/backup-v${version}.json`, 'utf8');
const [V1, V2] = [1, 2].map(fixture);
const EMPTY = { saved: NOTHING_SAVED, games: [], deleted: [] };

const inProgress = (id, opponent = 'easy') => ({
  ...newSavedGame(Game.begin(), opponent, 'white'),
  id,
  turns: ['d6', 'f4'],
  unplayed: undefined,
});
const withSaved = (browser, changes) => ({ ...browser, saved: { ...browser.saved, ...changes } });
const losses = (saved) => saved.score.nine?.easy.losses ?? 0;

/** A browser after a game for each letter. */
function played(ids, ending, browser = EMPTY, opponent = 'easy') {
  const outcome = { winner: ending === 'agreed' ? null : 'black' };
  const saved = [...ids].reduce(
    (now, id) => withResult(now, { ...inProgress(id, opponent), ending }, outcome),
    browser.saved,
  );
  const games = saved.unfiled.map((game) => finishedEntry(game).kept);
  return { ...browser, saved: { ...saved, unfiled: [] }, games: [...browser.games, ...games] };
}
const lost = (ids, browser) => played(ids, 'white-resigned', browser);
const withAllDeleted = (browser) => ({ ...browser, games: [], deleted: browser.games.map(({ id }) => id) });
const rowsOf = ({ games }) => games.map(parseEntry).map(rowOf);

/** The browser after it has taken in the backup. */
function restored(here, backup) {
  const fingerprints = new Set(rowsOf(here).map(({ summary }) => summary.fingerprint));
  const added = newRows(here, fingerprints, rowsOf(backup)).map(({ kept }) => kept);
  const games = new Map([...here.games, ...added].map((game) => [game.id, game]));
  return {
    saved: merged(here, backup),
    games: [...games.values()],
    deleted: [...here.deleted, ...backup.deleted],
  };
}

describe('reading', () => {
  test('version 1 is read whole, and its counted games learn their column', async () => {
    const { saved, games, deleted } = JSON.parse(V1);
    const written = JSON.parse(makeBackup((await parseBackup(V1)).backup));
    expect(written).toMatchObject({ version: 2, saved: { ...saved, version: 2 }, deleted });
    expect(written.games).toEqual([
      { ...games[0], rules: { ...games[0].rules, mills: 'unless-all' }, counted: 'losses' },
    ]);
    expect(withArchiveId({ ...games[0], id: games[0].id.split('.')[0] })).toEqual(games[0]);
  });

  test.each(['2', '2-early'])(
    'version %s is written back the same, and a record keeps the id of its content',
    async (version) => {
      const value = JSON.parse(fixture(version));
      const { backup, rows } = await parseBackup(fixture(version));
      expect(JSON.parse(makeBackup(backup))).toMatchObject(value);
      expect(rows[1].summary.fingerprint).toBe(value.games[1].id);
    },
  );

  test('the fixture of version 2 holds every part and setting, and every field of a kept game', async () => {
    const { saved, games } = JSON.parse(V2);
    const names = (...objects) => new Set(objects.flatMap(Object.keys));
    expect(names(saved)).toEqual(names({ version: 2 }, (await parseBackup(V2)).backup.saved));
    expect(names(saved.settings)).toEqual(names(NOTHING_SAVED.settings));
    expect(names(...games)).toEqual(names(KEPT_FIELDS));
  });

  test('every version up to the present one has a fixture, which is read whole', async () => {
    for (let { version } = JSON.parse(makeBackup(EMPTY)); version > 0; version--) {
      const text = fixture(version);
      expect([JSON.parse(text).version, (await parseBackup(text)).skipped]).toEqual([version, 0]);
    }
  });

  test('any record comes back from a backup as it went in', async () => {
    const trees = fc.sample(anyTree, { seed: 4, numRuns: 40 });
    const games = trees.map((tree, index) => ({ ...recordEntry(tree, 0).kept, id: String(index) }));
    const { rows } = await parseBackup(makeBackup({ ...EMPTY, games }));
    expect(rows.map(({ kept }) => kept.record)).toEqual(trees);
    expect(rows.map(({ summary }) => summary.fingerprint)).toEqual(trees.map(fingerprintOf));
  });

  test.each([
    ['newer-backup', JSON.stringify({ ...JSON.parse(V1), saved: { version: 99 } })],
    ['not-a-backup', '1. d6 f4'],
    ['not-a-backup', '{"version":1}'],
    ['newer-backup', V1.replace('"version": 1', '"version": 99')],
    ['damaged-backup', V1.slice(0, -20)],
    ['damaged-backup', V1.replace('"losses": 2', '"losses": -2')],
  ])('%s is refused (%#)', (code, text) => expect(parseBackup(text)).rejects.toMatchObject({ code }));

  test('a damaged game costs only itself, and a repeated one is read once', async () => {
    const value = JSON.parse(V2);
    const games = [...value.games];
    const [game, record] = games;
    value.games.push(
      game,
      null,
      { ...game, id: 'x', turns: ['d6', 'd6'] },
      { ...game, id: 'y', ending: null },
      { ...game, id: 'z', finished: 1e99 },
      { ...record, id: 'r', record: { ...record.record, line: [{ turn: 'd4' }] } },
    );
    expect(await parseBackup(JSON.stringify(value))).toMatchObject({ backup: { games }, skipped: 5 });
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
  ])('counts each game once, also the second time: %s', (_, here, backup, expected) => {
    const once = restored(here, backup);
    expect([losses(once.saved), losses(restored(once, backup).saved)]).toEqual([expected, expected]);
  });

  test('takes in the score against every strength', () => {
    const backup = played('a', 'agreed', EMPTY, 4);
    expect(merged(lost('b'), backup).score.nine).toEqual({
      ...lost('b').saved.score.nine,
      ...backup.saved.score.nine,
    });
  });

  test.each([
    ['kept', lost('a')],
    ['deleted', withAllDeleted(lost('a'))],
  ])('a game that ended another way in the backup counts as it did here, where it is %s', (_, here) => {
    const backup = lost('b', played('a', 'agreed'));
    const after = restored(here, backup);
    expect(after.saved.score.nine.easy).toEqual({ wins: 0, draws: 0, losses: 2 });
    expect(merged(after, backup).score).toEqual(after.saved.score);
  });

  test('such a game is not counted again on the way back either', () => {
    const there = played('a', 'agreed');
    expect(merged(there, restored(lost('a'), there)).score).toEqual(there.saved.score);
  });

  test('a game in play here that has ended in the backup is no longer due in the score', () => {
    const here = withSaved(EMPTY, { game: inProgress('a'), displaced: [inProgress('b'), inProgress('c')] });
    const { game, displaced } = merged(here, lost('ab'));
    expect([game, ...displaced].map(({ scoring }) => scoring)).toEqual(['spent', 'spent', 'due']);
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

  test('takes any number of games in progress, unless they are here or have ended here', () => {
    const here = withSaved(lost('a'), { game: inProgress('b') });
    const [game, ...displaced] = [...'cabdefghijklmnop'].map((id) => inProgress(id));
    const saved = merged(here, withSaved(EMPTY, { game, displaced }));
    expect([saved.game.id, saved.displaced.map(({ id }) => id).join('')]).toEqual(['b', 'cdefghijklmnop']);
  });
});

describe('records', () => {
  const bare = lost('a');
  const { kept, tree } = parseEntry(bare.games[0]);
  const edited = (changed) => ({ ...bare, games: [editedEntry(kept, changed).kept] });
  const commented = (text) => edited(setComment(tree, ['d6'], text));
  const comments = ({ games }) => games.map(({ record }) => record?.line[0].comment);

  test("a comment from either side is kept, and both sides' edits are kept side by side", () => {
    expect(comments(restored(bare, commented('there')))).toEqual(['there']);
    expect(comments(restored(commented('here'), bare))).toEqual(['here']);
    const both = restored(restored(commented('here'), commented('there')), commented('there'));
    expect([comments(both), losses(both.saved)]).toEqual([['here', 'there'], 1]);
  });

  test('a played game with another main line is no longer shown as played, and counts as it did', () => {
    const changed = edited(makeMainLine(addTurn(tree, ['d6'], parseTurn('a1')), ['d6', 'a1']));
    expect(rowsOf(changed)[0]).toMatchObject({
      kept: { turns: ['d6', 'a1'] },
      summary: { played: null, result: '*' },
    });
    expect(rowsOf(commented('x'))[0].summary.played).toEqual({ opponent: 'easy', side: 'white' });
    expect(losses(merged(lost('b'), changed))).toBe(2);
  });

  const original = rowOf(recordEntry(tree, 0));
  const shortened = editedEntry(original.kept, deleteFrom(tree, ['d6', 'f4'])).kept;

  test('a record whose turns were edited is added again by its file, once; one with a new comment is not', () => {
    const { id } = original.kept;
    const twice = (namesake) => placementsOf([original, original], [{ namesake }, { namesake }]);
    const [first, second] = twice(shortened);
    expect([first.isNew, first.id === id, second]).toEqual([true, false, { id: first.id, isNew: false }]);
    expect(twice(editedEntry(original.kept, setComment(tree, [], 'x')).kept)[0]).toEqual({
      id,
      isNew: false,
    });
    expect(twice(undefined).map(({ isNew }) => isNew)).toEqual([true, false]);
  });

  test('a backup neither replaces the turns of a record nor holds back those that were deleted here', () => {
    const [whole, short] = [original.kept, shortened].map((game) => ({ ...EMPTY, games: [game] }));
    const turnsAfter = (here, backup) =>
      restored(restored(here, backup), backup).games.map(({ turns }) => turns.join(' '));
    expect(turnsAfter(short, whole)).toEqual(['d6', 'd6 f4']);
    expect(turnsAfter(whole, short)).toEqual(['d6 f4', 'd6']);
  });

  test('an editor learns that its game was changed or deleted elsewhere', () => {
    const now = [kept, original.kept, commented('there').games[0], undefined];
    expect(now.map((game) => stillHolds(game, tree))).toEqual([true, true, false, false]);
  });

  test('imported games stay out of the score', () => {
    const imported = { ...EMPTY, games: [recordEntry(tree, 0).kept] };
    expect(restored(lost('b'), imported).saved.score).toEqual(lost('b').saved.score);
  });

  test('the same turns by other players, or with a comment, are another record', () => {
    const club = treeOf(gameOf('d6 f4'), { White: 'Ali', Black: 'Ece' });
    const others = [club, setTags(club, { White: 'Can' }), setComment(club, ['d6'], 'iyi')];
    expect(new Set(others.map(fingerprintOf)).size).toBe(3);
    expect(fingerprintOf(treeOf(gameOf('d6 f4'), { Black: 'Ece', White: 'Ali' }))).toBe(fingerprintOf(club));
  });

  test('a program’s name tells records apart, unless it is our computer’s', () => {
    const recordsAt = (Site) =>
      new Set(
        ['Usta', 'Master'].map((Black) =>
          fingerprintOf(treeOf(gameOf('d6'), { Site, Black, BlackType: 'program' })),
        ),
      );
    expect([recordsAt('Kulüp').size, recordsAt('Dokuz Taş').size]).toEqual([2, 1]);
  });

  test('a finished link that is kept twice is one record', () => {
    const link = () => ({ ...newSavedGame(gameOf('d6').agreeDraw(), 'master', 'black', true), finished: 1 });
    const [first, second] = [link(), link()].map((game) => rowOf(finishedEntry(game)).summary);
    expect([first.id, first.played]).toEqual([second.id, null]);
  });
});

test('puzzle results and the best streak go into a backup, and merge with those here', async () => {
  const puzzled = (id, time, bestStreak) =>
    withSaved(EMPTY, { puzzling: { results: [[id, 900, 1, time]], bestStreak } });
  const { backup } = await parseBackup(makeBackup(puzzled('a', 10, 7)));
  const { results, bestStreak } = merged(puzzled('b', 20, 2), backup).puzzling;
  expect([results.map(([id]) => id), bestStreak]).toEqual([['a', 'b'], 7]);
  expect(merged(EMPTY, backup).puzzling).toEqual(backup.saved.puzzling);
});
