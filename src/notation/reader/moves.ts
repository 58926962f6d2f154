import type { Fault } from '../record-error.ts';
import { faultAt } from './faults.ts';
import type { Marker } from './numbering.ts';
import type { Word } from './words.ts';

/** A line's words, sorted by what they do. */
export interface Moves {
  /** Each with its capture, even one that was written apart. */
  readonly turns: Word[];
  readonly markers: Marker[];
  /** Why the turns stop before the words do. */
  readonly fault?: Fault;
}

export function movesOf(words: Word[]): Moves {
  const turns: Word[] = [];
  const markers: Marker[] = [];
  for (const word of words) {
    const last = turns.at(-1);
    if (word.kind === 'turn') turns.push(word);
    else if (word.kind === 'number' || word.kind === 'side')
      markers.push({ word, turnsBefore: turns.length });
    else if (word.kind === 'take') {
      if (!last || last.value.includes('x')) return { turns, markers, fault: faultAt('no-mill', word) };
      const text = `${last.text}${/^x/i.test(word.text) ? '' : ' '}${word.text}`;
      turns[turns.length - 1] = { ...last, text, value: last.value + word.value };
    }
  }
  return { turns, markers };
}
