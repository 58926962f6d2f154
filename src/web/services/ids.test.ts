import { expect, test } from 'vitest';
import { parsePosition } from '../../notation/position.ts';
import { mapPosition } from '../../rules/symmetry.ts';
import { idOf } from './ids.ts';

test('a position keeps the id that stored progress knows it by, in any symmetry and colour', () => {
  const position = parsePosition('WW..B.../.B..W.../..B...B. w 2 3');
  const ids = Array.from({ length: 16 }, (_, symmetry) => idOf(mapPosition(symmetry, position)));
  ids.push(idOf(parsePosition('BB..W.../.W..B.../..W...W. b 3 2')));
  expect([...new Set(ids)]).toMatchInlineSnapshot(`
    [
      "oek4uj",
    ]
  `);
  expect(idOf({ ...position, mover: 'black' })).not.toBe(ids[0]);
});
