import { DokuzTasError } from '../../rules/error.ts';
import type { Turn } from '../../rules/vocabulary.ts';
import { LinkError, parseGameFields, parseOpenField } from '../link.ts';
import { RecordError } from '../record-error.ts';
import { parseTreeCode } from '../tree/code.ts';
import { type RecordTree, treeOf } from '../tree/tree.ts';

const FIELD = String.raw`\w{1,20}=[^\s&#<>"]{0,99}&(?:amp;)?`;

/** The fragment of one of our links, from any site and for any screen. */
export const LINK = String.raw`(?:#|%23)(?:/\w{1,20}\?)?(?:${FIELD}){0,9}(?:moves|position|tree)=[^\s<>"\]]*`;

export function turnsInLink(text: string): number {
  return (
    fieldsOf(text)
      .get('moves')
      ?.match(/[^,\s]+/g)?.length ?? 0
  );
}

/** A link names its own rules: where it names none, they are the standard ones. */
export function linkedRecord(text: string, line: number): { tree: RecordTree; open?: Turn } {
  const fields = fieldsOf(text);
  try {
    const code = fields.get('tree');
    if (code) return { tree: parseTreeCode(code) };
    const game = parseGameFields(fields);
    return { tree: treeOf(game), open: parseOpenField(fields, game) };
  } catch (error) {
    if (!(error instanceof DokuzTasError)) throw error;
    const code = error instanceof LinkError && 'code' in error.fault ? error.fault.code : 'bad-link';
    throw new RecordError({ code, message: `in the link, ${error.message}`, line });
  }
}

function fieldsOf(text: string): URLSearchParams {
  let end = text.length;
  // The punctuation of the sentence around it.
  while (/[.,;:!?)'*_`]|[^ -~]/.test(text[end - 1])) end -= 1;
  const bare = text.slice(0, end).replace(/^(?:#|%23)(?:\/\w+\?)?/, '');
  return new URLSearchParams(bare.replaceAll('&amp;', '&'));
}
