import { FILLERS, sideCalled, simplify } from './vocabulary.ts';

/**
 * - `turn`, `take`: `d6-d5xc3`, and a capture written apart.
 * - `number`: `3.` or `3...`.
 * - `figure`: `5` or `5-8x20`. The rest of the game decides whether it is a move number or one of PlayOK's turns.
 * - `colour`: "White" or "Black" anywhere. `side`: a label that says whose turn follows.
 * - `filler`: "place to". `dash`: one that stands alone.
 * - `prose`: a real word or a date. `score`: a result among prose. `slip`: nearly a turn. `scrap`: any other letters.
 *   `sign`: no letter or digit.
 * - `remark`: prose that is set aside, and kept like a `comment`.
 */
export type WordKind =
  | 'position'
  | 'result'
  | 'turn'
  | 'take'
  | 'number'
  | 'figure'
  | 'side'
  | 'mark'
  | 'dash'
  | 'filler'
  | 'comment'
  | 'variation'
  | 'remark'
  | 'colour'
  | 'prose'
  | 'score'
  | 'slip'
  | 'scrap'
  | 'sign';

export interface Word {
  readonly kind: WordKind;
  /** As it is written. */
  readonly text: string;
  /** One spelling for each meaning: `d6-d5`, `xc3`, `3...`, `1-0`, `white`, or a simplified word. */
  readonly value: string;
  /** The spaces and punctuation before it. */
  readonly gap: string;
  readonly line: number;
  /** What a variation holds, or a remark that may have been meant as play. */
  readonly words?: Word[];
}

/** The words of one line. A comment or a variation may carry it over into the next. */
export type Row = Word[];

const END = String.raw`(?![\p{L}\p{N}]|-[\p{L}\p{N}]|-(?:\s|$))`;
const POINT = '[a-g][1-7]';
const SEPARATORS = String.raw`\s,;:|"'\[\]\x60`;

const DATE = String.raw`\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d[./]\d\d[./]\d\d(?!\d)`;
const CLOCK = String.raw`\d{1,2}(?::\d\d){1,2}(?!\d)|\d{1,4}(?:[.,]\d{1,3})?\s?(?:s|sn|sec|sek)\b`;
const EVALUATION = String.raw`\+\d{1,3}(?:[.,]\d{1,3})?|-\d{1,3}[.,]\d{1,3}`;
const BULLET = String.raw`^\s?(?:[*•·]\s(?=.)|>+)|\*\*(?![*/o@])|[\p{Extended_Pictographic}\p{Emoji_Modifier}\ufe0f]`;
const JOINT = '[./](?![-./])|[+#](?![+#])|-?[()]{1,9}(?= |$)';
const MARK = String.raw`[!?]{1,3}|\$\d{1,3}|\+/?[-=]-?|--?/?\+|=/?\+|[=±∓⩲⩱∞□~](?![=±∓])`;
const RESULT = String.raw`1\s?[-:]\s?0|0\s?[-:]\s?1|1/2(?:\s?[-:]\s?1/2)?|0[.,]5\s?[-:]\s?0[.,]5|\*(?!\*)`;
const AFTER_NUMBER = String.raw`\s?[.)]?\s?\.{2,4}|[-.]\s?\)|\.-(?!-)|\s?[.)]|:|\s?-(?=\s?\p{L})|(?:st|nd|rd|th|'?[iıuü]?nc[iıuü])(?=\s)`;

// Loose on purpose: a mistyped position must be refused, not skipped as a title.
const BOARD = String.raw`(?=[wbo@*x.]{0,12}/)[wbo@*x./]{17,40}|[^\s,;"']{6,40}(?=\s[wb]\s(?:\d+\s\d|[pmor]\s))`;
const POSITION = String.raw`(?:${BOARD})(?:\s[a-z?](?!\S)){0,3}(?:\s-?\d+(?![\d.)x-])){0,20}(?:\s(?:ids|[a-z]):\S{1,60}){0,6}`;

/** Tried in this order at each place. `null` goes into the gap before the next word. */
const PATTERNS: [WordKind | null, string][] = [
  ['position', POSITION],
  [
    'turn',
    String.raw`${POINT}(?:(?:(?!\s-+\s)\s?(?:-{1,2}>?|=?>)\s?)?${POINT})?(?:\s?(?:(?:-?/\s?|-)?[x:*]|-/)\s?${POINT})?${END}`,
  ],
  ['take', String.raw`(?:-?/)?x\s?${POINT}${END}`],
  ['prose', String.raw`${DATE}|https?://\S*`],
  [null, `${CLOCK}|${BULLET}|${EVALUATION}`],
  ['mark', MARK],
  ['result', `(?:${RESULT})${END}`],
  ['number', String.raw`\d{1,5}(?:${AFTER_NUMBER})`],
  [
    'figure',
    String.raw`(?:\d{1,2}(?:\s?-\s?\d{1,2})?(?:\s?(?:-?/\s?)?x\s?\d{1,2})?|x\s?\d{1,2}|\d{3,5})${END}`,
  ],
  ['dash', '-{1,3}(?![-.>])'],
  [null, JOINT],
  ['scrap', `[^${SEPARATORS}]{1,200}`],
];

const GAP = new RegExp(`[${SEPARATORS}]+`, 'y');
const NEXT_WORD = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'iuy');
/** Nearly all the words of a real file, which need none of the patterns above. */
const PLAIN_WORD = /(?:([a-g][1-7](?:-[a-g][1-7])?(?:x[a-g][1-7])?)|\d{1,4}\.)(?= [a-g\d]|[!?]|$)/y;

/** Splits text that holds no tags, comments or variations. */
export function* wordsOf(text: string, line: number): Generator<Word> {
  const folded = fold(text);
  let gapStart = 0;
  for (let index = 0; index < folded.length; ) {
    GAP.lastIndex = index;
    if (GAP.test(folded)) index = GAP.lastIndex;
    PLAIN_WORD.lastIndex = NEXT_WORD.lastIndex = index;
    const plain = PLAIN_WORD.exec(folded);
    const match = plain ?? NEXT_WORD.exec(folded);
    if (!match) return;
    const [written] = match;
    const gap = folded.slice(gapStart, index);
    index += written.length;
    const kind = plain ? (plain[1] ? 'turn' : 'number') : PATTERNS[match.indexOf(written, 1) - 1][0];
    if (!kind) continue;
    gapStart = index;
    if (kind === 'scrap') yield otherWord(written, gap, line);
    else yield { kind, text: written, value: plain?.[1] ?? spell(kind, written), gap, line };
  }
}

/** One spelling for each of the signs that keyboards and word processors have many of. */
function fold(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text;
  // Sign by sign: normalising a whole text takes quadratic time on a pile of accents.
  return text
    .replace(/[\uff01-\uff5e…½‼⁇⁈⁉]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\p{Cf}+/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[→⇒➔➜➡]/g, '->')
    .replace(/[×✕✖⨯]/g, 'x')
    .replace(/[“”„«»]/g, '"')
    .replace(/[‘’]/g, "'")
    .replaceAll('⁄', '/')
    .replace(/[\s\p{Cc}]{2,}|[^\S \t]|[^\P{Cc}\t]/gu, (space) => (space.includes('\t') ? '\t' : ' '));
}

function spell(kind: WordKind, text: string): string {
  if (kind === 'number') return `${Number.parseInt(text, 10)}${text.endsWith('..') ? '...' : ''}`;
  if (kind === 'result' && text !== '*')
    return /[25]/.test(text) ? '1/2-1/2' : text[0] === '1' ? '1-0' : '0-1';
  if (kind !== 'turn' && kind !== 'take' && kind !== 'figure') return text;
  const [move, take] = text.toLowerCase().split(/[x:*]|-\/(?!\s?[x:*])/);
  const points = move.match(/[a-g]?\d+/g) ?? [];
  return `${points.join('-')}${take ? `x${take.trim()}` : ''}`;
}

function otherWord(text: string, gap: string, line: number): Word {
  const simple = simplify(text);
  const side = sideCalled(simple);
  return { kind: side ? 'colour' : kindOfOther(text, simple), text, value: side ?? simple, gap, line };
}

function kindOfOther(text: string, simple: string): WordKind {
  if (simple === '') return 'sign';
  if (FILLERS.has(simple)) return 'filler';
  const hasDigit = /\d/.test(text);
  if (hasDigit && text.length <= 12 && !/[^\P{L}a-gx]\p{L}{2}|\p{L}{4}/iu.test(text)) return 'slip';
  return /\p{L}{3}|\p{Lo}/u.test(simple) ? 'prose' : 'scrap';
}

const FOREIGN: ReadonlySet<WordKind> = new Set(['colour', 'prose', 'score', 'slip', 'scrap', 'sign']);

/** No part of a game, as far as the reader knows. */
export function isForeign({ kind }: Pick<Word, 'kind'>): boolean {
  return FOREIGN.has(kind);
}

export function isPlay({ kind }: Word): boolean {
  return kind === 'turn' || kind === 'take';
}

export function isTurn({ kind }: Word): boolean {
  return kind === 'turn';
}

export function isBracketed({ kind }: Word): boolean {
  return kind === 'comment' || kind === 'variation' || kind === 'remark';
}

/** A turn, or a foreign word that is a turn with a slip of the pen or with something stuck to it. */
export function mayBeTurn(word: Word): boolean {
  if (!isForeign(word) || word.text.includes('://')) return isPlay(word);
  return /(?:^|[^\p{L}\d]|x)[a-g][1-7](?!\d)|^[a-h]{1,2}\d{1,2}(?:[-x]|$)/iu.test(word.text);
}

/** A row up to its first foreign word. */
export function headOf(row: Row): Row {
  const end = row.findIndex(isForeign);
  return end < 0 ? row : row.slice(0, end);
}

export function count(words: readonly Word[], test: (word: Word) => boolean): number {
  return words.reduce((sum, word) => sum + (test(word) ? 1 : 0), 0);
}

export function numberOf({ value }: Word): number {
  return Number.parseInt(value, 10);
}

/** Several words as one, which stands where the first did. */
export function joined(words: readonly Word[], kind: WordKind, value: string): Word {
  return { kind, text: textOf(words), value, gap: words[0].gap, line: words[0].line };
}

export function textOf(words: readonly Word[]): string {
  const texts = words.map(({ kind, gap, text, line, words: inner = [] }, index) => {
    const space = gap || (line !== words[index - 1]?.line || isBracketed(words[index - 1]) ? ' ' : '');
    return space + (kind === 'variation' ? `(${textOf(inner)})` : text);
  });
  return texts.join('').slice(words[0]?.gap.length).trim();
}
