// Puzzles that a teacher has chosen. An address names each by its id, so that later puzzles change no set.
import type { Catalogue, Entry } from './catalogue.ts';

const LARGEST_SET = 30;
const LONGEST_QUOTE = 20;

export interface SetFault {
  readonly kind: 'empty' | 'cut' | 'long' | 'unknown' | 'twice';
  /** The id at fault, or the limit. */
  readonly text: string;
}

/** The count comes first, so that a link whose end is lost is not taken for a shorter set. */
export function makeSetFields(ids: readonly string[]): string {
  return `of=${ids.length}&ids=${ids.join('.')}`;
}

export function setAddress(ids: readonly string[]): string {
  return `#/puzzles/set?${makeSetFields(ids)}`;
}

export function parseSet(fields: URLSearchParams, catalogue: Catalogue): Entry[] | SetFault {
  const ids = (fields.get('ids') ?? '').toLowerCase().split('.').filter(Boolean);
  const fault = (kind: SetFault['kind'], text = ''): SetFault => ({ kind, text });
  if (ids.length > LARGEST_SET) return fault('long', String(LARGEST_SET));
  if (ids.length < Number(fields.get('of'))) return fault('cut');
  if (ids.length === 0) return fault('empty');
  const entries: Entry[] = [];
  for (const id of ids) {
    const entry = catalogue.find((other) => other.id === id);
    if (!entry) return fault('unknown', id.slice(0, LONGEST_QUOTE));
    if (entries.includes(entry)) return fault('twice', id);
    entries.push(entry);
  }
  return entries;
}
