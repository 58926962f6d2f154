import { expect, test } from 'vitest';
import { CODE, makeCode, makeToken, parseCode, TOKEN } from './code.ts';

test.each(['K7CU58', ' k7c-u58 ', 'k7ç üşb', 'K7C VSB', 'https://example.org/en/#/room/k7cu58'])(
  '"%s" is a code',
  (text) => {
    expect(parseCode(text)).toBe('K7CU58');
  },
);

test.each(['', 'K7CU5', 'K7CU588', 'K7CU5ı', 'K7CU5i', 'K7CU5İ', 'K7CU5I', 'K7CU50', '../K7C'])(
  '"%s" is none',
  (text) => {
    expect(parseCode(text)).toBeNull();
  },
);

test('every code that is made survives Turkish lower case', () => {
  for (let byte = 0; byte < 256; byte++) {
    const code = makeCode(new Uint8Array(32).fill(byte));
    expect(code).toMatch(CODE);
    expect(parseCode(code.toLocaleLowerCase('tr'))).toBe(code);
  }
});

test('tokens have 128 bits, and differ', () => {
  expect(makeToken()).toMatch(TOKEN);
  expect(makeToken()).not.toBe(makeToken());
});
