import { plainText } from '../plain-text.ts';
import type { Fault } from '../record-error.ts';
import { lettered } from './figures.ts';
import type { Marker } from './numbering.ts';
import { siftProse } from './prose.ts';
import type { Tag } from './scan.ts';
import type { Section } from './sections.ts';
import { variantCalled } from './setup.ts';
import { isForeign, isPlay, type Word } from './words.ts';

/** One game as it is written down, before any rule is applied. */
export interface Draft {
  readonly tags: Tag[];
  /** The capture that a set-up position may still be owed. */
  opening: Word | null;
  /** Each with its capture, even one that was written apart. */
  readonly turns: Word[];
  readonly markers: Marker[];
  readonly comments: { afterTurn: number; text: string }[];
  readonly results: Word[];
  readonly skipped: Word | null;
  readonly variationLine?: number;
  /** Why the turns stop before the text does. */
  fault?: Fault;
}

export const NOT_A_TURN = 'this is not a turn; turns look like d6, d6xa1, d6-d5 or d6-d5xc3';

const LONGEST_TITLE = 200;

/** `null` if the section holds nothing but prose. `source` is the whole text, line by line. */
export function draftOf({ tags, lines, variationLine, fault }: Section, source: string[]): Draft | null {
  const { words, titleLines, skipped } = siftProse(lines);
  const attempted = words.some((word) => isPlay(word) || word.kind === 'slip');
  if (tags.length === 0 && !fault && !attempted) return null;
  const titles = titleLines
    .filter((line) => line !== tags[0]?.line)
    .map((line) => titleTag(source[line - 1], line));
  const draft: Draft = {
    tags: [...titles.filter((tag) => tag.name === 'Variant'), ...tags],
    opening: null,
    turns: [],
    markers: [],
    comments: [],
    results: [],
    skipped,
    variationLine,
  };
  const event = titles.find((tag) => tag.name === 'Event' && /\p{L}/u.test(tag.value));
  if (event && tags.length === 0) draft.tags.push(event);
  for (const word of words) {
    if (word.line > (fault?.line ?? Number.POSITIVE_INFINITY)) break;
    draft.fault = add(draft, word);
    if (draft.fault) break;
  }
  draft.fault ??= fault;
  return draft;
}

/** A turn as `parseTurn` reads it. */
export function spelling({ text }: Word): string {
  const bare = text
    .toLowerCase()
    .replace(/[ /]/g, '')
    .replace(/[:*]/, 'x')
    .replace(/-+>?|>/, '-');
  return /[a-g]/.test(bare) ? bare.replace(/^(\w\d)([a-g])/, '$1-$2') : lettered(bare);
}

function add(draft: Draft, word: Word): Fault | undefined {
  const { turns, results } = draft;
  const { kind, text, line } = word;
  const last = turns.at(-1);
  if (isForeign(word)) return { code: 'bad-turn-text', message: NOT_A_TURN, line, text };
  if (isPlay(word) && results.length > 0) {
    return { code: 'after-result', message: 'this turn stands after the result', line, text };
  }
  if (kind === 'turn') turns.push(word);
  else if (kind === 'result') results.push(word);
  else if (kind === 'number' || kind === 'side') draft.markers.push({ word, turnsBefore: turns.length });
  else if (kind === 'comment') {
    if (text) draft.comments.push({ afterTurn: turns.length, text });
  } else if (last && !/[x:*]/i.test(last.text)) turns[turns.length - 1] = { ...last, text: last.text + text };
  else if (!last && !draft.opening && draft.tags.some(({ name }) => /^fen$/i.test(name))) {
    draft.opening = word;
    // A number before it belongs to the turn that the capture ends.
    draft.markers.length = 0;
  } else return { code: 'no-mill', message: 'no mill was closed for this capture', line, text };
  return undefined;
}

/** A title that names a variant is not just decoration. */
function titleTag(text: string, line: number): Tag {
  const value = plainText(text.slice(0, LONGEST_TITLE)).replace(/^[\s#*,;"]+|[\s*,;"]+$/g, '');
  const named = /^(?:variante?|varyant)["\s]*[:=,;][\s"]*(.+)/i.exec(value)?.[1];
  if (named || variantCalled(value)) return { name: 'Variant', value: named ?? value, line };
  return { name: 'Event', value, line };
}
