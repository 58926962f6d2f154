import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { changedRows, RULE_ROWS, type RuleName, type RuleOption } from '../../rules/options.ts';
import type { Rules } from '../../rules/vocabulary.ts';
import { laterTexts } from '../i18n/texts.ts';
import { Choice } from '../ui/choice.tsx';

/** A rule's texts. Values go by their form in a link, and one without a text stands as it is. */
interface RuleTexts {
  readonly name: string;
  readonly help?: string | Readonly<Record<string, string>>;
  readonly values?: Readonly<Record<string, string>>;
}

interface RuleChoicesProps {
  rules: Rules;
  /** A `ClockChoice`, which is folded with the rules unless the game is timed at first. */
  clock?: ComponentChildren;
  timed?: boolean;
  onChange(rules: Rules): void;
}

/** One choice for each row of `RULE_OPTIONS`: the variant in sight, the others folded while they are standard. */
export function RuleChoices({ rules, clock, timed, onChange }: RuleChoicesProps) {
  const { newGame: words, game, clock: clockWords } = laterTexts();
  const [variantRow, ...otherRows] = RULE_ROWS;
  const [unfolded] = useState(() => changedRows(rules).some(([name]) => name !== 'variant'));
  const [foldsClock] = useState(Boolean(clock) && !timed);

  function choice([name, option]: [RuleName, RuleOption]) {
    const own: RuleTexts = words.rules[name];
    const values: RuleTexts['values'] = name === 'variant' ? game.variants : own.values;
    return (
      <Choice
        key={name}
        legend={own.name}
        help={typeof own.help === 'object' ? own.help[option.make(rules[name])] : own.help}
        layout={typeof own.help === 'object' ? 'tight' : 'row'}
        values={option.choices}
        value={rules[name]}
        label={(value) => values?.[option.make(value)] ?? option.make(value)}
        onChange={(value) => onChange({ ...rules, [name]: value })}
      />
    );
  }

  return (
    <>
      {choice(variantRow)}
      {!foldsClock && clock}
      <details class="folded-choices" open={unfolded}>
        <summary>{foldsClock ? clockWords.withRules : words.moreRules}</summary>
        {foldsClock && clock}
        {otherRows.map(choice)}
      </details>
    </>
  );
}
