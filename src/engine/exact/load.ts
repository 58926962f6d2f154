import type { Rules } from '../../rules/vocabulary.ts';
import type { ExactValues } from './values.ts';

/** The exact values that are at hand for these rules; `null` if there are none. Ask anew for each piece of work. */
export async function loadExactValues(_rules: Rules): Promise<ExactValues | null> {
  return null;
}
