import type { Look } from '../board/looks.ts';
import type { StoneColour } from '../i18n/colours.ts';

/** The colour of the second player's stones, by which the texts name that side. */
export function stoneColourOf(look: Look): StoneColour {
  return look === 'school' ? 'red' : 'black';
}
