import { describe, expect, test } from 'vitest';
import { makeTurn, parseTurn } from '../../notation/turn.ts';
import { memoryStorage } from '../../testing/storage.ts';
import { Store } from '../storage/store.ts';
import { giveUp, redo, tap, undo } from './flow.ts';
import { Table } from './table.ts';

/** A tab whose computer plays what the test tells it to. */
function openTab(storage = memoryStorage(), ownId = null) {
  const computer = {
    reply: null,
    think: (_game, _level, onTurn) => (computer.reply = onTurn),
    stop: () => (computer.reply = null),
  };
  const table = new Table(new Store(() => storage), computer, ownId);
  table.wakeComputer();
  return Object.assign(table, {
    play(turns) {
      for (const turn of turns.split(' ')) {
        if (computer.reply) computer.reply(parseTurn(turn));
        else table.act((flow) => turn.match(/\w\d/g).reduce(tap, flow));
      }
      return table;
    },
    resign: () => table.act((flow) => giveUp(flow, 'resigned')),
    turns: () => table.match.game.turns.map(makeTurn).join(' '),
    score: () => table.store.saved.value.score,
    reload: () => openTab(storage),
  });
}

const losses = (count) => ({ nine: { easy: { wins: 0, draws: 0, losses: count } } });

describe('the score', () => {
  test('takes a game once, at its first end, whatever is undone or reloaded', () => {
    const tab = openTab().play('c4 a1 c5 b4 d1 c3 e4 d2 e5 d5 f2 d7 f4 e3 g1 f6 g7 g4');
    expect(tab.score()).toEqual(losses(1));
    tab.act(undo);
    const again = tab.reload();
    again.act(redo);
    again.act(undo);
    again.resign();
    expect(again.reload().score()).toEqual(losses(1));
  });

  test('does not take a game again after a reset', () => {
    const tab = openTab().play('d6');
    tab.resign();
    tab.resetScore();
    tab.act(undo);
    tab.resign();
    expect(tab.reload().score()).toEqual({});
  });

  test('is kept, and reset, for each variant on its own', () => {
    const tab = openTab().play('d6');
    tab.changeGameSettings({ variant: 'lasker' });
    tab.resign();
    expect(tab.score()).toEqual(losses(1));
    const later = tab.reload();
    later.rematch();
    later.play('d6 f4 d6-d5').resign();
    expect(later.score()).toEqual({ ...losses(1), lasker: losses(1).nine });
    later.resetScore();
    later.changeGameSettings({ variant: 'nine' });
    expect(later.reload().score()).toEqual(losses(1));
    expect(later.reload().settings.variant).toBe('nine');
  });

  test('leaves out abandoned, linked and two-player games', () => {
    const tab = openTab().play('d6 f4');
    tab.newGame();
    tab.openLink('#moves=&opponent=easy');
    tab.resign();
    tab.changeGameSettings({ opponent: 'human' });
    tab.newGame();
    tab.resign();
    expect(tab.score()).toEqual({});
  });

  test('takes the rematch of a linked game under its variant and level', () => {
    const tab = openTab();
    tab.openLink('#moves=d6&opponent=master&variant=twelve');
    tab.resign();
    tab.rematch();
    tab.resign();
    expect(tab.score()).toEqual({ twelve: { master: { wins: 0, draws: 0, losses: 1 } } });
  });
});

test('settings apply at once to an untouched game, and otherwise to the next', () => {
  const tab = openTab();
  tab.changeGameSettings({ side: 'black' });
  tab.play('d6').changeGameSettings({ drawLimit: 100 });
  expect([tab.turns(), tab.match.game.rules.drawLimit]).toEqual(['', 100]);
  tab.play('d6 f4').changeGameSettings({ flying: false });
  expect([tab.turns(), tab.match.game.rules.flying]).toEqual(['d6 f4', true]);
  tab.newGame();
  expect(tab.match.game.rules.flying).toBe(false);
});

test('a game ended by New Game can be brought back until the next one is touched', () => {
  const tab = openTab().play('d6 f4');
  tab.newGame();
  tab.newGame();
  tab.bringBack();
  expect([tab.turns(), tab.earlier.value]).toEqual(['d6 f4', null]);
  tab.newGame();
  expect(tab.play('a1').earlier.value).toBeNull();
});

test('the own game outlasts any number of links, and still counts', () => {
  const tab = openTab().play('d6 f4');
  for (let links = 0; links < 15; links++) tab.openLink('#moves=a1&opponent=human');
  const later = tab.reload();
  expect(later.store.saved.value.displaced).toHaveLength(10);
  for (let presses = 0; presses < 10; presses++) later.bringBack();
  expect(later.turns()).toBe('d6 f4');
  later.resign();
  expect(later.score()).toEqual(losses(1));
});

describe('two tabs', () => {
  test('keep each other’s results and settings', () => {
    const first = openTab();
    first.newGame();
    const second = first.reload();
    first.changeSettings({ theme: 'dark' });
    second.changeSettings({ sound: false });
    first.resign();
    second.resign();
    expect(first.reload().score()).toEqual(losses(2));
    expect(first.reload().settings).toMatchObject({ theme: 'dark', sound: false });
  });

  test('count the same game once', () => {
    const storage = memoryStorage();
    const first = openTab(storage).play('d6 f4');
    const second = first.reload();
    const heard = storage.entries.muehle;
    first.resign();
    storage.entries.muehle = heard;
    second.resign();
    first.followOtherTab();
    second.followOtherTab();
    expect(second.score()).toEqual(losses(1));
  });

  test('follow each other in the same game', () => {
    const first = openTab().play('d6 f4');
    first.reload().play('a1 g7');
    first.followOtherTab();
    expect(first.turns()).toBe('d6 f4 a1 g7');
  });

  test('keep both games when they play different ones', () => {
    const first = openTab().play('d6 f4');
    const second = first.reload();
    second.newGame();
    second.play('a1 g7');
    first.followOtherTab();
    expect(first.reload().earlier.value.id).toBe(first.match.id);
    first.play('b4');
    expect(first.reload().earlier.value.id).toBe(second.match.id);
  });

  function apart() {
    const storage = memoryStorage();
    const [first, second] = [openTab(storage), openTab(storage)];
    first.play('d6 f4');
    second.play('a1 g7');
    first.followOtherTab();
    return { storage, first, second };
  }

  test('each resume their own game, and offer the other', () => {
    const { storage, first, second } = apart();
    const tabs = [first, second].map((tab) => openTab(storage, tab.match.id));
    expect(tabs.map((tab) => tab.turns())).toEqual(['d6 f4', 'a1 g7']);
    expect(tabs.map((tab) => tab.earlier.value.id)).toEqual([second.match.id, first.match.id]);
  });

  test('delete the game that is offered, and never their own', () => {
    const { first } = apart();
    first.discardEarlier();
    expect([first.reload().turns(), first.reload().earlier.value]).toEqual(['d6 f4', null]);
  });

  test('bring a game back as far as the other has played it', () => {
    const first = openTab().play('d6 f4');
    const second = first.reload();
    second.newGame();
    first.play('a1 g7');
    second.followOtherTab();
    second.bringBack();
    expect(second.turns()).toBe('d6 f4 a1 g7');
  });

  test('do not let a late answer in a sleeping tab undo what was played since', () => {
    const sleeper = openTab().play('d6');
    const other = sleeper.reload().play('f4 a1 g7');
    other.openLink('#moves=b4');
    sleeper.play('d2');
    expect([sleeper.turns(), other.reload().earlier.value.game.turnCount]).toEqual(['d6 f4 a1 g7', 4]);
  });

  test('do not fall back to the stored turns when the store is full', () => {
    const storage = memoryStorage();
    const first = openTab(storage).play('d6 f4');
    const second = first.reload();
    storage.room = JSON.stringify({ ...JSON.parse(storage.entries.muehle), writes: undefined }).length;
    first.play('a1 g7');
    second.changeSettings({ theme: 'dark' });
    first.followOtherTab();
    expect([first.turns(), first.settings.theme]).toEqual(['d6 f4 a1 g7', 'dark']);
  });
});

test('every ending waits for the archive, and only the first is marked as counted', () => {
  const tab = openTab().play('d6 f4');
  tab.resign();
  tab.act(undo);
  tab.play('b4 d2').resign();
  expect(tab.reload().store.saved.value.unfiled).toMatchObject([
    { turns: ['d6', 'f4'], ending: 'white-resigned', scoring: 'done' },
    { turns: ['d6', 'f4', 'b4', 'd2'], scoring: 'never' },
  ]);
});

test('a resting game takes neither a tap nor an answer, and goes on afterwards', () => {
  const tab = openTab().play('d6');
  tab.rest(true);
  expect(tab.computer.reply).toBeNull();
  tab.act(undo);
  tab.rest(false);
  expect(tab.play('f4').turns()).toBe('d6 f4');
});
