import type { Side } from '../../rules/vocabulary.ts';
import { plainText } from '../plain-text.ts';
import type { Fault } from '../record-error.ts';
import { markAbsences } from './dashes.ts';
import { type Doubts, settleDoubts } from './doubts.ts';
import { faultAt } from './faults.ts';
import { resolveFigures } from './figures.ts';
import { markSides } from './labels.ts';
import { siftProse } from './prose.ts';
import type { Section } from './sections.ts';
import { weaveSideRows } from './side-rows.ts';
import type { Tag } from './tag.ts';
import { fieldsIn, titleText, withUsualNames } from './titles.ts';
import { isPlay, type Word } from './words.ts';

/** One game as it is written down, before any rule is applied. */
export interface Draft {
  readonly tags: Tag[];
  /** Turns, captures, numbers, sides, results, marks, comments, remarks and variations, in the order of play. */
  readonly words: Word[];
  readonly doubts: Doubts;
  /** The position that the turns are said to lead to. */
  readonly end?: Tag | null;
  readonly link?: Section['link'];
  /** Why the words stop before the text does. */
  readonly fault?: Fault;
}

export function draftOf({ tags, rows, link, json, fault }: Section): Draft {
  const starter = starterOf(tags);
  const labelled = markSides(markAbsences(resolveFigures(rows)), tags, starter);
  const sifted = siftProse(labelled.rows);
  const settled = settleDoubts(sifted, link !== undefined);
  const before = fault ? settled.words.filter(({ line }) => line <= (fault.line ?? 0)) : settled.words;
  const woven = weaveSideRows(before, starter);
  const all = [...withUsualNames(tags), ...labelled.names, ...(json?.tags ?? [])];
  const words = takeTitles(woven.words, sifted.lines, all, tags.length === 0 && !link && !json);
  const beside = link || json ? words.find(isPlay) : undefined;
  const faults = [beside && faultAt('unclear-text', beside), settled.fault, woven.fault, fault];
  return {
    tags: all,
    words: json ? json.turns : words,
    doubts: settled.doubts,
    end: json?.end,
    link,
    fault: faults.filter((found) => found !== undefined).sort((a, b) => (a.line ?? 0) - (b.line ?? 0))[0],
  };
}

function starterOf(tags: Tag[]): Side {
  const fen = tags.find(({ name }) => name.toLowerCase() === 'fen');
  return fen && /^\s*\S+\s+b\s/i.test(fen.value) ? 'black' : 'white';
}

/** Moves lines such as `Date: 2026.08.07` into the tags, and with `titled` the first title, as the `Event`. */
function takeTitles(words: Word[], lines: Set<Word>, tags: Tag[], titled: boolean): Word[] {
  if (lines.size === 0) return words;
  const taken = new Set<Word>();
  for (const remark of lines) {
    const fields = fieldsIn(remark);
    tags.push(...fields);
    if (fields.length > 0) taken.add(remark);
  }
  const first = words.findIndex(isPlay);
  const title = words
    .slice(0, Math.max(first, 0))
    .find((word) => lines.has(word) && !taken.has(word) && /\p{L}/u.test(word.text));
  if (title && titled && !tags.some(({ name }) => name === 'Event')) {
    const value = plainText(titleText(title));
    tags.push({ name: 'Event', value, line: title.line });
    if (title.text.length - value.length < 20) taken.add(title);
  }
  return words.filter((word) => !taken.has(word));
}
