import { RULE_ROWS } from '../../rules/options.ts';
import { plainText } from '../plain-text.ts';
import { isVariantName } from './setup.ts';
import type { Tag } from './tag.ts';
import { GAME, ORDINALS, REMATCH, sideCalled, simplify } from './vocabulary.ts';
import { isPlay, type Row, type Word } from './words.ts';

const LONGEST_TITLE = 200;

const FIELD_NAMES: [string, RegExp][] = [
  ['Variant', /^(?:variante?|varyant|oyunturu)$/],
  ['Flying', /^(?:ucma|springen)$/],
  ['Event', /^(?:event|turnuva|etkinlik|turnier)$/],
  ['Site', /^(?:site|yer|ort)$/],
  ['Date', /^(?:date|tarih|datum)$/],
  ['Round', /^(?:round|tur|runde)$/],
  ...RULE_ROWS.map(([, { tag }]): [string, RegExp] => [tag, new RegExp(`^${tag.toLowerCase()}$`)]),
];

/** How many words at the start of a row announce a game, as `Game 2` and `Rövanş` do; 0 if none do. */
export function headingLength(row: Row): number {
  const start = row.findIndex(({ kind }) => kind !== 'sign' && kind !== 'dash' && kind !== 'mark');
  const [first, second] = [row[start], row[start + 1]];
  if (!first || isPlay(first)) return 0;
  const isPair =
    second && ((GAME.has(first.value) && isCount(second)) || (isCount(first) && GAME.has(second.value)));
  const isOne = REMATCH.has(first.value) || /^(?:game|oyun|partie|spiel)\d+$/.test(first.value);
  const end = start + (isPair ? 2 : isOne ? 1 : 0);
  if (end === start) return 0;
  // `Game 2 was better` is a remark.
  const next = row[end];
  const goesOn =
    next &&
    (next.kind === 'prose' || next.kind === 'scrap') &&
    next.gap === ' ' &&
    /^\p{Ll}/u.test(next.text);
  return goesOn ? 0 : end;
}

function isCount({ kind, value }: Word): boolean {
  return kind === 'number' || (kind === 'figure' && /^\d+$/.test(value)) || ORDINALS.has(value);
}

/** The tags in a line such as `Beyaz: Ada, Siyah: Can`. A line that names a variant is not just decoration either. */
export function fieldsIn(title: Word): Tag[] {
  const { line } = title;
  const text = titleText(title);
  if (isVariantName(text)) return [{ name: 'Variant', value: text, line }];
  const parts = text.split(/(?:[,;|\t]|\s-)?\s(?=(?:white|black|beyaz|siyah|weiß|weiss|schwarz)\s?:)/i);
  const tags = parts.map((part) => {
    const [, label = '', value = ''] = /^([\p{L} ]+)["\s]*[:=,;\t][\s"]*(.+)/u.exec(part) ?? [];
    const side = sideCalled(simplify(label));
    const name = side
      ? { white: 'White', black: 'Black' }[side]
      : FIELD_NAMES.find(([, form]) => form.test(simplify(label)))?.[0];
    return { name: name ?? '', value: plainText(value), line };
  });
  return tags.every(({ name }) => name) ? tags : [];
}

export function titleText({ text }: Word): string {
  return text.slice(0, LONGEST_TITLE).replace(/^[\s#*,;"=-]+|[\s*,;":=-]+$/g, '');
}
