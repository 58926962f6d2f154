import type { Fault } from '../record-error.ts';
import type { OwnJson } from './json.ts';
import type { WrittenLink } from './link.ts';
import type { Tag } from './tag.ts';
import type { Row } from './words.ts';

/** What the scanner cuts a text into. */
export type Piece =
  | { readonly kind: 'row'; readonly row: Row }
  | { readonly kind: 'tag'; readonly tag: Tag }
  | ({ readonly kind: 'link' } & WrittenLink)
  | { readonly kind: 'json'; readonly json: OwnJson }
  | { readonly kind: 'fault'; readonly fault: Fault };
