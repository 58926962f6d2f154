import { plainText } from '../notation/plain-text.ts';

export const LONGEST_NAME = 24;

/** A name on one line and of a length that fits beside a clock. The empty text means none. */
export function cleanName(text: string): string {
  return [...plainText(text).replace(/\s+/g, ' ').trim()].slice(0, LONGEST_NAME).join('').trim();
}
