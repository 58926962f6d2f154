import { quote } from '../rules/error.ts';
import { RULE_ROWS, type RuleName, type RuleOption } from '../rules/options.ts';
import type { Rules } from '../rules/vocabulary.ts';
import { type Option, UsageError, valued, wholeNumber, withDefault } from './option.ts';

export const LONGEST_DRAW_LIMIT = 1_000_000;

const TEXTS: Record<RuleName, { help: string; placeholder?: string }> = {
  variant: { help: 'the game', placeholder: 'NAME' },
  flying: { help: 'three stones slide like any other number' },
  drawLimit: { help: 'a draw after N turns without a capture or a placement; 0: never' },
  mills: { help: 'when a stone in a mill is safe' },
};

/** The options that every command takes, by the rule that each sets. */
export function ruleFlags(defaults: Rules): { name: RuleName; flag: string; option: Option }[] {
  return RULE_ROWS.map(([name, row]) => ({
    name,
    flag: row.flag,
    option: optionOf(name, row, defaults[name]),
  }));
}

function optionOf(name: RuleName, row: RuleOption, standard: Rules[RuleName]): Option {
  const { help, placeholder = 'RULE' } = TEXTS[name];
  if (typeof standard === 'boolean')
    return { help, read: (given) => (given === undefined ? standard : !standard) };
  if (typeof standard === 'number')
    return withDefault(standard, wholeNumber(help, { least: 0, most: LONGEST_DRAW_LIMIT }));
  const option = valued(placeholder, `${help}: ${row.choices.map(row.make).join(', ')}`, (given, flag) => {
    const value = row.parse(given);
    if (value === undefined) throw new UsageError(`${flag} takes ${row.expected}, not ${quote(given)}`);
    return value;
  });
  return withDefault(standard, option);
}
