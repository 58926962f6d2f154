import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { EARLY_LOOK, EARLY_LOOK_HASH } from './early-look.ts';

test('the policy has the hash of the inline script', () => {
  expect(EARLY_LOOK_HASH).toBe(`sha256-${createHash('sha256').update(EARLY_LOOK).digest('base64')}`);
});
