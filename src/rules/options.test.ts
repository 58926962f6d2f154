import { expect, test } from 'vitest';
import { changedRows, RULE_OPTIONS, RULE_ROWS, rulesFrom } from './options.ts';
import { makeRules, STANDARD_RULES } from './variants.ts';

test.each(RULE_ROWS)('%s offers its default, and reads back each of its choices', (name, option) => {
  expect(option.choices).toContain(STANDARD_RULES[name]);
  for (const choice of option.choices) {
    expect(option.parse(option.make(choice).toUpperCase())).toBe(choice);
    const rules = rulesFrom((_, asked) => (asked === name ? choice : undefined));
    expect(rules).toEqual({ ...STANDARD_RULES, [name]: choice });
  }
  for (const text of ['', '-1', '1.5', 'constructor', '9'.repeat(20)])
    expect(option.parse(text)).toBeUndefined();
});

test('a draw limit need not be one of those offered', () => {
  expect(RULE_OPTIONS.drawLimit.parse('7')).toBe(7);
});

test('only rules that depart from the standard ones count as changed', () => {
  expect(changedRows(makeRules({ flying: false, drawLimit: 50 })).map(([name]) => name)).toEqual(['flying']);
});
