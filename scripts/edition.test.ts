import { expect, test } from 'vitest';
import { renderDocument } from '../src/web/site/document.tsx';
import { readEdition } from './edition.ts';

test('SITE_URL makes the addresses of the pages absolute', () => {
  const html = renderDocument('de', readEdition('.', { SITE_URL: 'https://example.org/oyun' }));
  expect(html).toContain('rel="canonical" href="https://example.org/oyun/de/"');
  expect(html).toContain('hreflang="tr" href="https://example.org/oyun/"');
});

test.each(['example.org', 'https://', 'https://example.org/?page=1'])(
  'SITE_URL=%s is refused',
  (SITE_URL) => {
    expect(() => readEdition('.', { SITE_URL })).toThrow(`not "${SITE_URL}"`);
  },
);

test('outside a git checkout the date is that of the build', () => {
  const before = Date.now();
  expect(readEdition(import.meta.dirname, {}).updated.getTime()).toBeGreaterThanOrEqual(before);
});
