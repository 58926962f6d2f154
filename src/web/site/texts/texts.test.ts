import { expect, test } from 'vitest';
import { STYLES } from '../../../engine/levels.ts';
import { STANDARD_RULES } from '../../../rules/variants.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { SITE_TEXTS } from './index.ts';

test.each(LANGUAGES)('the %s article gives the figures that the game uses', (language) => {
  const { locale, levels, rules } = SITE_TEXTS[language];
  expect(levels.topics.hard[1]).toContain(` ${STYLES.hard.limits.nodes.toLocaleString(locale)}`);
  expect(rules.topics.draw[1]).toContain(` ${STANDARD_RULES.drawLimit} `);
});
