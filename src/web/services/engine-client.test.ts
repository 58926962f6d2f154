import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { parseTurn } from '../../notation/turn.ts';
import { gameOf } from '../../testing/games.ts';
import { Computer } from './computer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function thinking() {
  const workers = [];
  const computer = new Computer(() => {
    const worker = {
      postMessage: vi.fn(),
      terminate: vi.fn(),
      say: (turn) => worker.onmessage?.({ data: turn && parseTurn(turn) }),
    };
    workers.push(worker);
    return worker;
  });
  const onTurn = vi.fn();
  computer.think(gameOf('d6'), 'easy', onTurn);
  // The first worker starts only after the player's stone is drawn.
  expect(workers).toEqual([]);
  vi.advanceTimersToNextTimer();
  return { computer, workers, onTurn };
}

test('a quick answer waits for the pause, and the worker serves again', () => {
  const { computer, workers, onTurn } = thinking();
  workers[0].say('f4');
  vi.advanceTimersByTime(300);
  expect(onTurn).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(onTurn).toHaveBeenCalledExactlyOnceWith(parseTurn('f4'));
  computer.think(gameOf('d6 f4 a1'), 'easy', onTurn);
  expect(workers[0].postMessage).toHaveBeenCalledTimes(2);
});

test.each(['search', 'pause'])('an answer is dropped when stopped during the %s', (moment) => {
  const { computer, workers, onTurn } = thinking();
  if (moment === 'pause') workers[0].say('f4');
  computer.stop();
  workers[0].say('f4');
  vi.runAllTimers();
  expect(onTurn).not.toHaveBeenCalled();
  expect(workers[0].terminate).toHaveBeenCalledTimes(moment === 'search' ? 1 : 0);
});

test.each([
  ['fails', (worker) => worker.onerror()],
  ['falls silent', () => vi.advanceTimersToNextTimer()],
  ['has no turn', (worker) => worker.say(null)],
  ['plays an illegal turn', (worker) => worker.say('d6')],
])('a worker that %s is replaced', (_, fail) => {
  const { workers, onTurn } = thinking();
  fail(workers[0]);
  vi.advanceTimersToNextTimer();
  expect(workers[0].terminate).toHaveBeenCalled();
  workers[1].say('f4');
  vi.runAllTimers();
  expect(onTurn).toHaveBeenCalledExactlyOnceWith(parseTurn('f4'));
});

test('failing again and again is told, until a worker answers', () => {
  const { computer, workers } = thinking();
  const told = [0, 1, 2].map((attempt) => {
    workers[attempt].onerror();
    vi.advanceTimersToNextTimer();
    return computer.failing.value;
  });
  workers[3].say('f4');
  expect([...told, computer.failing.value]).toEqual([false, false, true, false]);
});
