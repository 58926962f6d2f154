import { expect, test } from 'vitest';
import { remoteOf } from './remote.ts';
import { replyTo } from './worker/calls.ts';

function remoteTo(areas) {
  const thread = {
    postMessage: async ([id, ...call]) => thread.onmessage({ data: { id, ...(await replyTo(call, areas)) } }),
  };
  return remoteOf(thread);
}

test('calls that overtake each other get their own answers', async () => {
  const late = (value) => new Promise((resolve) => setTimeout(resolve, 0, value));
  const { sums } = remoteTo({ sums: () => ({ late, add: (a, b) => a + b }) });
  expect(await Promise.all([sums.late('first'), sums.add(2, 3)])).toEqual(['first', 5]);
});

test('a function that throws, or a module that does not arrive, rejects the call', async () => {
  const remote = remoteTo({
    here: () => ({ fail: () => Promise.reject(new Error('on purpose')) }),
    away: () => Promise.reject(new Error('offline')),
  });
  await expect(remote.here.fail()).rejects.toThrow('on purpose');
  await expect(remote.away.any()).rejects.toThrow('offline');
});
