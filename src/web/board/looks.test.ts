import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { LOOKS } from './looks.ts';

const CSS = readFileSync(new URL('looks.css', import.meta.url), 'utf8');

function coloursOf(look, theme) {
  const blocks = ['[data-look] {', `[data-look="${look}"] {`].map(
    (head) => CSS.split(head)[1]?.split('}')[0],
  );
  const declared = blocks.join('').matchAll(/--([\w-]+): (?:light-dark\((#\w+), (#\w+)\)|(#\w+))/g);
  return Object.fromEntries(
    Array.from(declared, ([, name, light, dark, both]) => [name, both ?? { light, dark }[theme]]),
  );
}

/** As WCAG defines it, from brightness alone. */
function contrast(...colours) {
  const [darker, lighter] = colours
    .map((colour) => {
      const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
        const share = Number.parseInt(hex, 16) / 255;
        return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
      });
      return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    })
    .sort((a, b) => a - b);
  return lighter / darker;
}

describe.each(LOOKS.flatMap((look) => ['light', 'dark'].map((theme) => [look, theme])))(
  '%s, %s',
  (look, theme) => {
    const colours = coloursOf(look, theme);

    test('the sides differ in brightness', () => {
      expect(contrast(colours['stone-white'], colours['stone-black'])).toBeGreaterThan(4.5);
    });

    test('lines, marks and the dark stones stand out from the board', () => {
      for (const name of ['board-line', 'board-mark', 'board-threat', 'stone-black-edge'])
        expect(contrast(colours[name], colours.wood), name).toBeGreaterThan(3);
    });
  },
);
