import { DokuzTasError } from '../../rules/error.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import { LinkError, parseGameFields, parseOpenField } from '../link.ts';
import { RecordError } from '../record-error.ts';
import { parseTreeCode } from '../tree/code.ts';
import { type RecordTree, treeOf } from '../tree/tree.ts';

const FIELD = String.raw`\w{1,20}=[^\s&#<>"]{0,99}&(?:amp;)?`;

/** The fragment of one of our links, from any site and for any screen. */
export const LINK = String.raw`(?:#|%23)(?:/\w{1,20}\?)?(?:${FIELD}){0,9}(?:moves|position|tree)=[^\s<>"\]]*`;

/** A link as it stands in a text. */
export interface WrittenLink {
  readonly text: string;
  readonly line: number;
  /** The next word, in its line or below. It is the rest of a link that a message has wrapped. */
  readonly next: string;
}

const ELLIPSIS = /\.\.|[…⋯]/;
const LONE_ELLIPSIS = /^[[(]?(?:\.{2,}|[…⋯])[\])]?$/;
const MORE_FIELDS = /^(?!.*(?:#|%23|:\/\/))(?:&\w|\w+=\w|.*&(?:amp;)?\w+=)/;
const MORE_TURNS = /^(?:[,-]|%2C)[a-g]/i;
const MORE_DIGITS = /^(?:%|\d+(?:$|[%&.,)]))/;

export function turnsInLink(text: string): number {
  return (
    fieldsOf(text)
      .get('moves')
      ?.match(/[^,\s]+/g)?.length ?? 0
  );
}

/** A link names its own rules: where it names none, they are the standard ones. */
export function linkedRecord(link: WrittenLink): { tree: RecordTree; open?: Turn } {
  const { text, line } = link;
  const fields = fieldsOf(text);
  try {
    const code = fields.get('tree');
    if (code) return { tree: parseTreeCode(code) };
    if (isCutShort(link))
      throw new DokuzTasError('bad-link', 'the end is cut off or stands apart; paste it in one piece');
    const game = parseGameFields(fields);
    return { tree: treeOf(game), open: parseOpenField(fields, game) };
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    const code = error instanceof LinkError && 'code' in error.fault ? error.fault.code : 'bad-link';
    throw new RecordError({ code, message: `in the link, ${error.message}`, line });
  }
}

/** Unlike a tree's code, a game's fields are still a game when their end is missing. */
function isCutShort({ text, next }: WrittenLink): boolean {
  // The dots of a position are its empty points.
  if (ELLIPSIS.test(text.replace(/position=(?:[wb./]|%2F){26}/i, '')) || LONE_ELLIPSIS.test(next))
    return true;
  const bare = bareOf(text);
  const [name, value] = bare.slice(bare.lastIndexOf('&') + 1).split('=');
  if (name && value === undefined) return true;
  if (!value) return /\w/.test(next);
  if (name === 'moves' && MORE_TURNS.test(next)) return true;
  return MORE_FIELDS.test(next) || ((name === 'limit' || name === 'position') && MORE_DIGITS.test(next));
}

function fieldsOf(text: string): URLSearchParams {
  return new URLSearchParams(bareOf(text));
}

function bareOf(text: string): string {
  let end = text.length;
  // The punctuation of the sentence around it.
  while (/[.,;:!?)'*_`]|[^ -~]/.test(text[end - 1])) end -= 1;
  const bare = text.slice(0, end).replace(/^(?:#|%23)(?:\/\w+\?)?/, '');
  return bare.replaceAll('&amp;', '&');
}
