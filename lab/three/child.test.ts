import { expect, test } from 'vitest';
import { child, opponent, playMatch } from './child.ts';

test.each(['three', 'three-diagonal'])('in %s a child often beats Kolay, and seldom Orta', (variant) => {
  const [easy, medium] = [1, 6].map((strength) => playMatch(variant, child, opponent(strength), 100, 1).wins);
  expect(easy).toBeGreaterThan(30);
  expect(medium).toBeLessThan(20);
});
