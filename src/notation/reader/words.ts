/**
 * - `turn`, `take`: `d6-d5xc3`, and a capture written apart.
 * - `number`: `3.` or `3...`.
 * - `figure`: `5` or `5-8x20`. The rest of the game decides whether it is a move number or one of PlayOK's turns.
 * - `side`: "White" or "Black" before a turn.
 * - `prose`: a real word or a date. `slip`: nearly a turn. `scrap`: any other letters. `sign`: no letter or digit.
 */
export type WordKind =
  | 'position'
  | 'result'
  | 'turn'
  | 'take'
  | 'number'
  | 'figure'
  | 'side'
  | 'prose'
  | 'slip'
  | 'scrap'
  | 'sign';

export interface Word {
  readonly kind: WordKind | 'comment';
  readonly text: string;
  readonly line: number;
}

export const SIDE_NAMES = { white: 'white|beyaz|wei(?:ß|ss)', black: 'black|s[iİı]yah|schwarz' } as const;

const END = String.raw`(?![\p{L}\p{N}]|-[\p{L}\p{N}]|-(?: |$))`;
const POINT = '[a-g][1-7]';
const SEPARATORS = String.raw` ,;|"'\[\]\x60`;

const DATE = String.raw`\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d\.\d\d\.\d\d(?!\d)`;
const CLOCK = String.raw`\d{1,2}(?::\d\d){1,2}(?!\d)`;
const MARK = String.raw`[!?]+|\$\d+|(?<=\d)[+#]|#(?=\d)|\+/?-|-/?\+|[=±∓](?![=±∓])`;
const BULLET = String.raw`^ ?(?:[*•·] (?=.)|>+)|\*\*(?![*/o@])`;
const JOINT = '(?<![-./:])[-./:](?![-./:])';

// Loose on purpose: a mistyped position must be refused, not skipped as a title.
const BOARD = String.raw`(?=[wbo@*x.]{0,12}/)[wbo@*x./]{17,40}|[^ ,;"']{6,40}(?= [wb] (?:\d+ \d|[pmor] ))`;
const POSITION = String.raw`(?:${BOARD})(?: [a-z?](?![^ ])){0,3}(?: -?\d+(?![\d.)x-])){0,20}(?: ids:nodes)?`;

/** Tried in this order at each place. `null` is passed over. */
const PATTERNS: [WordKind | null, string][] = [
  [null, `[${SEPARATORS}]+`],
  ['position', POSITION],
  ['turn', `${POINT}(?:(?: ?(?:-{1,2}>?|>) ?)?${POINT})?(?: ?(?:/ ?)?[x:*] ?${POINT})?${END}`],
  ['take', `x ?${POINT}${END}`],
  ['prose', DATE],
  [null, `${CLOCK}|${BULLET}|${MARK}`],
  ['result', String.raw`(?:1 ?[-:] ?0|0 ?[-:] ?1|1/2(?: ?[-:] ?1/2)?|0[.,]5 ?- ?0[.,]5|\*(?!\*))${END}`],
  ['number', String.raw`\d{1,5}(?: ?[.)]? ?\.{2,4}| ?[.)]|:| ?-(?= ?[a-g]))`],
  ['figure', String.raw`(?:\d{1,2}(?: ?- ?\d{1,2})?(?: ?(?:/ ?)?x ?\d{1,2})?|x ?\d{1,2}|\d{3,5})${END}`],
  ['side', `(?:${SIDE_NAMES.white}|${SIDE_NAMES.black})(?=[${SEPARATORS}:]{1,5}${POINT})`],
  [null, JOINT],
  ['scrap', `[^${SEPARATORS}]+`],
];

const NEXT_WORD = new RegExp(PATTERNS.map(([, pattern]) => `(${pattern})`).join('|'), 'giu');

/** Splits text that holds no tags, comments or variations. */
export function* wordsOf(text: string, line: number): Generator<Word> {
  const folded = fold(text);
  for (let index = 0; index < folded.length; ) {
    NEXT_WORD.lastIndex = index;
    const match = NEXT_WORD.exec(folded);
    if (!match) return;
    index = NEXT_WORD.lastIndex;
    const kind = PATTERNS[match.indexOf(match[0], 1) - 1][0];
    if (kind) yield { kind: kind === 'scrap' ? kindOfOther(match[0]) : kind, text: match[0], line };
  }
}

/** One spelling for each of the signs that keyboards and word processors have many of. */
function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.replace(/ {2,}/g, ' ');
  // Sign by sign: normalising a whole text takes quadratic time on a pile of accents.
  return text
    .replace(/[\uff01-\uff5e…½‼⁇⁈⁉]/g, (sign) => sign.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}−→⇒➔➜]/gu, '-')
    .replace(/[×✕✖⨯]/g, 'x')
    .replace(/[“”„«»‘’]/g, '"')
    .replaceAll('⁄', '/')
    .replace(/[\s\p{Cc}]+/gu, ' ');
}

function kindOfOther(text: string): WordKind {
  if (!/[\p{L}\p{N}]/u.test(text)) return 'sign';
  const hasDigit = /\d/.test(text);
  if (hasDigit && text.length <= 12 && !/[^\P{L}a-gx]\p{L}{2}|\p{L}{4}/iu.test(text)) return 'slip';
  return /\p{L}{3}|\p{Lo}/u.test(text) ? 'prose' : 'scrap';
}

export function isPlay({ kind }: Word): boolean {
  return kind === 'turn' || kind === 'take';
}

export function isForeign({ kind }: Word): boolean {
  return kind === 'prose' || kind === 'slip' || kind === 'scrap' || kind === 'sign';
}

/** A line up to its first word that is no part of a game. */
export function headOf(words: Word[]): Word[] {
  const end = words.findIndex(isForeign);
  return end < 0 ? words : words.slice(0, end);
}
