import { makeTreeCode } from '../../../notation/tree/code.ts';
import type { RecordTree } from '../../../notation/tree/tree.ts';
import { digestOf } from '../ids.ts';

/** The `Site` of a game that was played on this page. */
export const OWN_SITE = 'Dokuz Taş';

/** The same for records that say the same. Our computer's name is left out, since it depends on the page's language. */
export function fingerprintOf({ tags, rules, start, comment, line, ending, played }: RecordTree): string {
  const named = Object.entries(tags)
    .filter(([name]) => tags.Site !== OWN_SITE || tags[`${name}Type`] !== 'program')
    .sort(([one], [other]) => (one < other ? -1 : 1));
  const code = makeTreeCode({
    tags: Object.fromEntries(named),
    rules,
    start,
    comment,
    line,
    ending: ending && { winner: ending.winner, reason: ending.reason },
    played,
  });
  const numbers = Array.from(code, (letter) => letter.charCodeAt(0));
  // One digest has 32 bits, and two of 10,000 games would share it once in a hundred times.
  return `${digestOf(numbers)}-${digestOf(numbers.reverse())}`;
}
