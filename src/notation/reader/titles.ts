import { FIRST_RULES, RULE_OPTIONS, RULE_ROWS } from '../../rules/options.ts';
import { plainText } from '../plain-text.ts';
import { isVariantName } from './setup.ts';
import type { Tag } from './tag.ts';
import { GAME, ORDINALS, REMATCH, sideCalled, simplify } from './vocabulary.ts';
import { isPlay, type Row, type Word } from './words.ts';

const LONGEST_TITLE = 200;

/** The tags that decide which game a record is, by their other names. */
const DECIDING_NAMES: [string, RegExp][] = [
  ['Result', /^(?:result|sonuc|ergebnis|resultat)$/],
  ['Variant', /^(?:variante?|varyant|oyunturu)$/],
  ['Flying', /^(?:ucma|springen)$/],
];
/** These may as well name a club's rules, or a site's number for the game. */
const MAY_NAME_VARIANT = /^(?:rules|ruleset|gametype|kural|kurallar|regeln)$/;
/** Each game that we write has all of these. */
const OWN_TAGS = ['Result', ...FIRST_RULES.map((name) => RULE_OPTIONS[name].tag)];

const FIELD_NAMES: [string, RegExp][] = [
  ...DECIDING_NAMES,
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

/** Makes `Sonuc` a `Result`, and `Varyant` a `Variant`. In a game that we wrote, such tags are only passed along. */
export function withUsualNames(tags: Tag[]): Tag[] {
  if (OWN_TAGS.every((own) => tags.some(({ name }) => name === own))) return tags;
  return tags.map((tag) => {
    const given = simplify(tag.name);
    if (MAY_NAME_VARIANT.test(given) && isVariantName(tag.value)) return { ...tag, name: 'Variant' };
    return { ...tag, name: DECIDING_NAMES.find(([, form]) => form.test(given))?.[0] ?? tag.name };
  });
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
