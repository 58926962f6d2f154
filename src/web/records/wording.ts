import type { RecordNote } from '../../notation/record.ts';
import { quote } from '../../rules/error.ts';
import type { Texts } from '../texts/texts.ts';
import type { RecordRefusal } from './reading.ts';
import { RECORD_TEXTS } from './texts/index.ts';

/** Where a record's fault lies; empty if it lies with the whole text. */
export function placeOf({ language }: Texts, { line, turn, text }: RecordRefusal): string {
  const { open } = RECORD_TEXTS[language];
  const place = [line && open.line(line), turn && open.turn(turn)].filter(Boolean).join(', ');
  return text ? `${place}: ${quote(text)}` : place;
}

export function reasonOf({ language, refusals, link }: Texts, { code }: RecordRefusal): string {
  const positions: Partial<Record<string, string>> = link.positions;
  const known: Partial<Record<string, string>> = { ...refusals, ...RECORD_TEXTS[language].faults };
  return known[code] ?? `${positions[code]}.`;
}

export function noteText({ language }: Texts, note: RecordNote): string {
  const { notes } = RECORD_TEXTS[language];
  switch (note.code) {
    case 'past-draw':
      return notes.pastDraw(note.afterTurn);
    case 'result-assumed':
      return note.result === '1/2-1/2' ? notes.agreed : notes.resigned(note.result);
    case 'result-differs':
      return notes.resultDiffers(note.result);
    case 'text-skipped':
      return notes.textSkipped(note.line);
    default:
      return notes[note.code];
  }
}
