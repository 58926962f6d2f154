import fc from 'fast-check';
import * as valibot from 'valibot';
import { expect, test } from 'vitest';
import * as own from './schema.ts';

function shapeIn(v, count) {
  return v.object({
    a: v.optional(v.array(v.nullable(v.picklist(['x', 1])))),
    b: v.optional(v.tuple([v.string(), count])),
    c: v.optional(v.object({ a: v.boolean(), b: v.optional(v.literal(true)), c: v.number() })),
  });
}

test('it accepts, refuses and strips as valibot does', () => {
  const ours = shapeIn(own, own.count(9));
  const { pipe, number, safeInteger, minValue, maxValue } = valibot;
  const theirs = shapeIn(valibot, pipe(number(), safeInteger(), minValue(0), maxValue(9)));
  const leaf = fc.constantFrom('x', '1', 1, 1, 10, -1, 0.5, true, true, false, null, Number.NaN);
  const record = (part) => fc.record({ a: part, b: part, c: part, d: leaf }, { requiredKeys: [] });
  const values = fc.dictionary(
    fc.constantFrom('a', 'b', 'c', 'd'),
    fc.oneof(leaf, fc.array(leaf, { maxLength: 3 }), record(leaf)),
    { maxKeys: 1 },
  );
  const accepted = new Set();
  for (const value of fc.sample(values, { numRuns: 5000, seed: 1 })) {
    const { success, output } = valibot.safeParse(theirs, value);
    expect(own.is(ours, value), JSON.stringify(value)).toBe(success);
    if (!success) continue;
    expect(ours(value)).toStrictEqual(output);
    accepted.add(Object.keys(output).join());
  }
  expect([...accepted].sort()).toEqual(['', 'a', 'b', 'c']);
});
