import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { memoryStorage } from '../../testing/storage.ts';
import { NOTHING_SAVED } from './saved.ts';
import { Store } from './store.ts';

const V1 = readFileSync('src/testing/data/stored-v1.json', 'utf8');

function opened(text, others = {}) {
  const storage = memoryStorage({ muehle: text, ...others });
  return { storage, store: new Store(() => storage), stored: () => JSON.parse(storage.entries.muehle) };
}

function edited(edit) {
  const value = JSON.parse(V1);
  edit(value);
  return JSON.stringify(value);
}

const lighten = (saved) => ({ ...saved, settings: { ...saved.settings, theme: 'light' } });

test('version 1 is read whole and written back the same', () => {
  const { store, stored } = opened(V1);
  expect(store.trouble.value).toBeNull();
  expect(store.saved.value.game.open).toEqual({ from: null, to: 'g7' });
  expect(store.saved.value.displaced[0].game.outcome).toEqual({ winner: 'black', reason: 'resigned' });
  expect(store.update((saved) => saved)).toBe(true);
  expect(stored()).toEqual(JSON.parse(V1));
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
  ['a tally', (value) => (value.score.nine.easy.wins = -1), (value) => delete value.score.nine.easy],
  ['a turn', (value) => value.game.turns.push('a7'), (value) => (value.game = null)],
  ['an undone turn', (value) => value.game.undone.push('a7'), (value) => (value.game = null)],
  ['an open move', (value) => (value.game.open = 'g1'), (value) => (value.game = null)],
  ['an unfiled game', (value) => value.unfiled.unshift({}), () => {}],
  ['a solved puzzle', (value) => value.progress.puzzles.unshift(7), () => {}],
  ['a displaced game', (value) => value.displaced.unshift({}), () => {}],
])('damage to %s costs only that part', (_, damage, loss) => {
  const { store, storage, stored } = opened(edited(damage));
  expect(store.trouble.value).toBe('damaged');
  expect(stored()).toEqual(JSON.parse(edited(loss)));
  expect(storage.entries['muehle.damaged']).toBe(edited(damage));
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
  const { store, storage } = opened('{"version":2}');
  expect(store.update(lighten)).toBe(false);
  store.refresh();
  expect([store.trouble.value, store.saved.value.settings.theme]).toEqual(['newer', 'light']);
  expect(storage.entries).toEqual({ muehle: '{"version":2}' });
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
  const { store, storage, stored } = opened(V1);
  storage.room = JSON.stringify(JSON.parse(V1)).length + 10;
  store.update((saved) => ({ ...lighten(saved), displaced: [...saved.displaced, saved.game] }));
  expect(store.trouble.value).toBe('full');
  expect(stored()).toEqual(JSON.parse(edited((value) => (value.settings.theme = 'light'))));
  expect(store.saved.value.displaced).toHaveLength(2);
});
