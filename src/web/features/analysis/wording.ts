import type { Tags } from '../../../notation/tags.ts';
import { MARK_SIGNS, type TreeNode } from '../../../notation/tree/index.ts';

/** As in `d6!?`. A mark without a sign goes by its number, as in PGN. */
export function markedTurn({ turn, marks = [] }: TreeNode): string {
  return turn + marks.map((mark) => MARK_SIGNS[mark] ?? ` $${mark}`).join('');
}

export function captionOf(tags: Tags): string {
  return [tags.Event, tags.Date?.replace(/\.?\?+/g, '')].filter(Boolean).join(' · ');
}
