import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { gameOf } from '../../testing/games.ts';
import { Coach } from './coach.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function setUp() {
  const workers = [];
  const coach = new Coach(() => workers[workers.push({ postMessage: vi.fn(), terminate: vi.fn() }) - 1]);
  function ask() {
    const listener = { onFinding: vi.fn(), onDone: vi.fn(), onFailure: vi.fn() };
    const stop = coach.ask(gameOf(''), { kind: 'estimates' }, listener);
    const worker = workers.at(-1);
    const [{ id }] = worker.postMessage.mock.lastCall;
    return { ...listener, stop, reply: (finding) => worker.onmessage({ data: { id, finding } }) };
  }
  return { workers, ask };
}

test('a reply to an earlier or a stopped request is dropped', () => {
  const { ask } = setUp();
  const [first, second] = [ask(), ask()];
  first.reply(['old']);
  first.stop();
  second.reply(['new']);
  second.stop();
  second.reply(['late']);
  vi.runAllTimers();
  expect([first.onFinding.mock.calls, second.onFinding.mock.calls]).toEqual([[], [[['new']]]]);
  expect(second.onFailure).not.toHaveBeenCalled();
});

test('a silent worker is given up, and the next request gets a new one', () => {
  const { workers, ask } = setUp();
  const first = ask();
  vi.runAllTimers();
  const second = ask();
  second.reply(null);
  vi.runAllTimers();
  expect(workers.map(({ terminate }) => terminate.mock.calls.length)).toEqual([1, 0]);
  expect([first.onFailure, second.onDone, second.onFailure].map(({ mock }) => mock.calls.length)).toEqual([
    1, 1, 0,
  ]);
});
