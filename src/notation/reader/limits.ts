import { RecordError } from '../record-error.ts';

export const MOST_MEGABYTES = 5;
/** Bytes of a file, or characters of a string. */
export const MOST_BYTES = MOST_MEGABYTES * 1024 * 1024;
export const MOST_RECORD_TURNS = 10_000;
export const DEEPEST_VARIATION = 100;

export function tooManyTurns(line: number): RecordError {
  const message = `the game has more than ${MOST_RECORD_TURNS.toLocaleString('en')} turns`;
  return new RecordError({ code: 'too-many-turns', message, line });
}
