import { expect, test } from 'vitest';
import { makeRelayTag, parseRelayTag } from './relay-tag.ts';

test.each([
  ['http://127.0.0.1:9009/en/#/friend', undefined, 'computer', 'http://127.0.0.1:9009/en/'],
  ['http://localhost:9009/en/?a', 'http://192.168.1.5:9009', 'lan', 'http://192.168.1.5:9009/en/'],
  ['http://192.168.1.5:9009/', undefined, 'lan', 'http://192.168.1.5:9009/'],
  ['http://classroom.local:9009/', undefined, 'lan', 'http://classroom.local:9009/'],
  ['https://example.org/oyun/de/', undefined, 'public', 'https://example.org/oyun/de/'],
])('the links of a page at %s', (address, lanOrigin, reach, pageUrl) => {
  const socketUrl = 'wss://relay.example.org/rooms';
  expect(parseRelayTag(makeRelayTag(socketUrl, lanOrigin), address)).toEqual({ socketUrl, reach, pageUrl });
});

test('a page may have no relay', () => {
  for (const content of [makeRelayTag(), null, ''])
    expect(parseRelayTag(content, 'https://example.org/')).toBeNull();
});

test('a page that came over HTTPS speaks to its own server the same way', () => {
  expect(parseRelayTag('ws://example.org/rooms', 'https://example.org/').socketUrl).toBe(
    'wss://example.org/rooms',
  );
});
