import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

test('an offer that followed a refused turn goes with it, and does not hold up a resignation', () => {
  const outbox = new Outbox();
  const add = (id, act, version) => outbox.add({ id, act, version, round: 1, at: 0 });
  add('turn', { kind: 'turn', turn: 'd6' }, 4);
  add('offer', { kind: 'offer', offer: 'draw' }, 5);
  add('resign', { kind: 'resign' }, 5);
  expect(outbox.withdraw('turn')).toBe(true);
  expect(outbox.next({ version: 4, round: 1 }).id).toBe('resign');
});
