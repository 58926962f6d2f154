import { MOST_RECORD_TURNS } from '../limits.ts';
import { RecordError } from '../record-error.ts';

export function tooManyTurns(line: number): RecordError {
  const message = `the game has more than ${MOST_RECORD_TURNS.toLocaleString('en')} turns`;
  return new RecordError({ code: 'too-many-turns', message, line });
}
