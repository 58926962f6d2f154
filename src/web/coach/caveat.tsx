import { VARIANTS } from '../../rules/variants.ts';
import type { Rules } from '../../rules/vocabulary.ts';
import { useCoachTexts } from './texts/index.ts';

/** Says that the coach only estimates, in the variants that no network has learnt. */
export function Caveat({ rules }: { rules: Rules }) {
  const { unlearnt } = useCoachTexts();
  return VARIANTS[rules.variant].solved ? null : <p class="caveat">{unlearnt}</p>;
}
