import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { STANDARD_RULES } from '../../../rules/variants.ts';
import { memoryStorage } from '../../../testing/storage.ts';
import { NOTHING_SAVED, PROGRESS_KINDS } from './saved.ts';
import { FINISHED_FIELDS } from './saved-game.ts';
import { Store } from './store.ts';

const V2 = readFileSync('src/testing/data/stored-v2.json', 'utf8');

function opened(text, others = {}) {
  const storage = memoryStorage({ muehle: text, ...others });
  // The stamps of the writes are random.
  const stored = () => ({ ...JSON.parse(storage.entries.muehle), writes: undefined });
  return { storage, store: new Store(() => storage), stored };
}

function edited(edit) {
  const value = JSON.parse(V2);
  edit(value);
  return JSON.stringify(value);
}

const lighten = (saved) => ({ ...saved, settings: { ...saved.settings, theme: 'light' } });

test('version 2 is read whole and written back the same', () => {
  const { store, stored } = opened(V2);
  expect(store.trouble.value).toBeNull();
  expect(store.update((saved) => saved)).toBe(true);
  expect(stored()).toEqual(JSON.parse(V2));
});

test('the fixture of version 2 holds every field that is stored', () => {
  const value = JSON.parse(V2);
  const names = (...objects) => new Set(objects.flatMap(Object.keys));
  expect(names(value)).toEqual(names({ version: 2 }, opened('{"version":2}').store.saved.value));
  expect(names(value.settings)).toEqual(names(NOTHING_SAVED.settings));
  expect(names(value.progress)).toEqual(new Set(PROGRESS_KINDS));
  const games = [value.game, ...value.displaced, ...value.unfiled];
  expect(names(...games)).toEqual(names(FINISHED_FIELDS, { timing: null }));
  expect(names(...games.map(({ rules }) => rules))).toEqual(names(STANDARD_RULES));
});

test('early version 2 is written back the same, with the defaults of later settings', () => {
  const text = readFileSync('src/testing/data/stored-v2-early.json', 'utf8');
  const { store, stored } = opened(text);
  expect(store.trouble.value).toBeNull();
  expect(store.update((saved) => saved)).toBe(true);
  const early = JSON.parse(text);
  expect(stored()).toEqual({ ...early, settings: { ...early.settings, look: 'wood', pair: null } });
});

describe('version 1', () => {
  const V1 = JSON.parse(readFileSync('src/testing/data/stored-v1.json', 'utf8'));
  function migrated(changes) {
    const { store, stored } = opened(JSON.stringify({ ...V1, ...changes }));
    store.update((saved) => saved);
    expect(store.trouble.value).toBeNull();
    return stored();
  }

  test('keeps everything, and its finished displaced game goes to the archive', () => {
    expect(migrated()).toMatchObject({
      ...V1,
      version: 2,
      displaced: [],
      unfiled: [...V1.unfiled, ...V1.displaced],
    });
  });

  test('keeps displaced games that are in progress', () => {
    const displaced = [{ ...V1.displaced[0], ending: null }];
    expect(migrated({ displaced })).toMatchObject({ displaced, unfiled: V1.unfiled });
  });

  test('marks a game as unplayed only if no person has moved in it', () => {
    const blank = { ...V1.game, turns: ['d6'], undone: [], open: null, side: 'black' };
    expect([V1.game, blank].map((game) => migrated({ game }).game.unplayed)).toEqual([undefined, true]);
  });
});

test('fields of which this version knows nothing are kept', () => {
  const { store, stored } = opened(
    edited((value) => Object.assign(value, { badges: [1], settings: { pace: 2 } })),
  );
  store.update(lighten);
  expect(stored()).toMatchObject({ badges: [1], settings: { pace: 2, theme: 'light' } });
  expect(store.trouble.value).toBeNull();
});

test.each(['', '{"version":1', 'null', '[]', '7', '{}'])('%j is set aside, once', (text) => {
  const { store, storage } = opened(text);
  expect([store.trouble.value, store.saved.value]).toEqual(['damaged', NOTHING_SAVED]);
  expect(storage.entries['muehle.damaged']).toBe(text);
  expect(new Store(() => storage).trouble.value).toBeNull();
});

test.each([
  ['a setting', (value) => (value.settings.theme = 3), (value) => (value.settings.theme = 'system')],
  ['a figure', (value) => (value.score.nine.easy.wins = -1), (value) => (value.score.nine.easy.wins = 0)],
  ['a tally', (value) => (value.score.nine.easy = 7), (value) => delete value.score.nine.easy],
  ['a counted id', (value) => value.counted.unshift(7), () => {}],
  ['the stamps', (value) => (value.writes = 7), () => {}],
  ['a turn', (value) => value.game.turns.push('a7'), (value) => (value.game = null)],
  ['an undone turn', (value) => value.game.undone.push('a7'), (value) => (value.game.undone = [])],
  ['an open move', (value) => (value.game.open = 'g1'), (value) => (value.game.open = null)],
  ['an unfiled game', (value) => value.unfiled.unshift({}), () => {}],
  ['a solved puzzle', (value) => value.progress.puzzles.unshift(7), () => {}],
  ['a displaced game', (value) => value.displaced.unshift({}), () => {}],
])('damage to %s costs only that part', (_, damage, loss) => {
  const { store, storage, stored } = opened(edited(damage));
  expect(store.trouble.value).toBe('damaged');
  expect(stored()).toEqual(JSON.parse(edited(loss)));
  expect(storage.entries['muehle.damaged']).toBe(edited(damage));
});

test.each(Object.keys(JSON.parse(V2).game).filter((field) => field !== 'turns'))(
  'a game outlives damage to its %s',
  (field) => {
    const { store, stored } = opened(edited((value) => (value.game[field] = 77)));
    const spared = Object.entries(JSON.parse(V2).game).filter(
      ([name]) => name !== field && name !== 'scoring',
    );
    expect(stored().game).toMatchObject(Object.fromEntries(spared));
    const guessed = ['rules', 'start', 'opponent', 'side', 'scoring'].includes(field);
    expect([store.trouble.value, stored().game.scoring]).toEqual(['damaged', guessed ? 'never' : 'due']);
  },
);

test.each(Object.entries(STANDARD_RULES))(
  'damage to the rule %s leaves the other rules',
  (name, standard) => {
    const rules = { variant: 'twelve', flying: false, drawLimit: 100, mills: 'protected' };
    const { store } = opened(edited((value) => (value.game.rules = { ...rules, [name]: [] })));
    const { turns } = JSON.parse(V2).game;
    expect(store.saved.value.game).toMatchObject({
      turns,
      rules: { ...rules, [name]: standard },
      scoring: 'never',
    });
  },
);

test('every version up to the present one has a fixture, which is read whole', () => {
  const { store, stored } = opened(null);
  store.update(lighten);
  for (let version = stored().version; version > 0; version--) {
    const text = readFileSync(`src/testing/data/stored-v${version}.json`, 'utf8');
    expect([JSON.parse(text).version, opened(text).store.trouble.value]).toEqual([version, null]);
  }
});

test('new damage does not overwrite what was set aside before', () => {
  const { storage } = opened('third', { 'muehle.damaged': 'second', 'muehle.damaged.1': 'first' });
  expect(storage.entries).toMatchObject({
    'muehle.damaged': 'third',
    'muehle.damaged.1': 'first',
    'muehle.damaged.2': 'second',
  });
});

test('damage that cannot be set aside is not written over', () => {
  const text = 'x'.repeat(1000);
  const storage = Object.assign(memoryStorage({ muehle: text }), { room: 999 });
  new Store(() => storage).update(lighten);
  expect(storage.entries).toEqual({ muehle: text });
});

test('a newer value is left untouched, and changes live on in memory', () => {
  const { store, storage } = opened('{"version":3}');
  expect(store.update(lighten)).toBe(false);
  store.refresh();
  expect([store.trouble.value, store.saved.value.settings.theme]).toEqual(['newer', 'light']);
  expect(storage.entries).toEqual({ muehle: '{"version":3}' });
});

test('a newer value that arrives from another tab is left untouched too', () => {
  const { store, storage } = opened(V2);
  store.update(lighten);
  storage.entries.muehle = '{"version":3,"writes":[]}';
  store.update(lighten);
  expect([store.trouble.value, storage.entries.muehle]).toEqual(['newer', '{"version":3,"writes":[]}']);
});

test('blocked storage is told once', () => {
  const store = new Store(() => {
    throw new DOMException('no', 'SecurityError');
  });
  expect(store.trouble.value).toBe('blocked');
  store.trouble.value = null;
  store.update(lighten);
  expect([store.trouble.value, store.saved.value.settings.theme]).toEqual([null, 'light']);
});

test('a full store still takes settings, and keeps the games that it had', () => {
  const { store, storage, stored } = opened(V2);
  storage.room = JSON.stringify(JSON.parse(V2)).length + 10;
  store.update((saved) => ({ ...lighten(saved), displaced: [...saved.displaced, saved.game] }));
  expect(store.trouble.value).toBe('full');
  expect(stored()).toEqual(JSON.parse(edited((value) => (value.settings.theme = 'light'))));
  expect(store.saved.value.displaced).toHaveLength(JSON.parse(V2).displaced.length + 1);
});

test('in a store without a spare byte, the game in play makes room for the score', () => {
  const { store, storage, stored } = opened(V2);
  storage.room = JSON.stringify(JSON.parse(V2)).length;
  const score = { ...JSON.parse(V2).score, lasker: { easy: { wins: 1, draws: 0, losses: 0 } } };
  store.update((saved) => ({ ...saved, score }));
  expect(store.trouble.value).toBe('full');
  expect(stored()).toEqual({ ...JSON.parse(V2), score, game: null });
});

describe('writes that cross', () => {
  afterEach(() => vi.useRealTimers());
  const count = (id) => (saved) => ({ ...saved, counted: [...saved.counted, id] });

  function twoTabs() {
    const { store: first, storage, stored } = opened(null);
    return { first, second: new Store(() => storage), storage, counted: () => stored().counted.join('') };
  }

  test('are all kept, once each', () => {
    const { first, second, storage, counted } = twoTabs();
    first.update(count('a'));
    const heard = storage.entries.muehle;
    first.update(count('b'));
    first.update(count('c'));
    storage.entries.muehle = heard;
    second.update(count('x'));
    for (const tab of [first, second, first]) tab.refresh();
    expect(counted()).toBe('axbc');
  });

  test('are not suspected where the stamps have merely run out', () => {
    vi.useFakeTimers();
    const { first, second, counted } = twoTabs();
    for (let writes = 0; writes < 30; writes++) first.update(count('a'));
    second.update(count('x'));
    first.update(count('b'));
    vi.advanceTimersByTime(60_000);
    for (let writes = 0; writes < 30; writes++) second.update(count('y'));
    first.refresh();
    expect(counted()).toBe(`${'a'.repeat(30)}xb${'y'.repeat(30)}`);
  });

  test('do not undo an erasure', () => {
    const { first, storage } = twoTabs();
    first.update(count('a'));
    delete storage.entries.muehle;
    first.refresh();
    expect(storage.entries).toEqual({});
  });
});
