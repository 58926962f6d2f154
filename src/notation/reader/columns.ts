import type { Side } from '../../rules/vocabulary.ts';
import { FILLERS, MOVE, ROUND, sideCalled, simplify, whiteInitial } from './vocabulary.ts';

/** What a column holds. `move` is a turn or a move number, and `mover` says whose turn a row is. */
export type Role = Side | 'number' | 'move' | 'mover' | 'from' | 'to' | 'take' | 'note' | 'other';

export interface Header {
  /** `null` if only spaces part the columns. */
  readonly delimiter: string | null;
  readonly roles: Role[];
}

/** The players' names, simplified. */
export type Names = ReadonlyMap<string, Side>;

const DELIMITERS = ['\t', ';', '|', ','];
const MOST_COLUMNS = 40;

const STARTS_WITH_TURN = /^[a-g][1-7](?!\d|\W* \p{L})/iu;

const TITLES: [Role, RegExp][] = [
  ['take', /^(?:x|takes?|taken|captured?s?|removed?s?|alinan|aldigi|alma|schlagt|schlag|geschlagen)$/],
  [
    'note',
    /^(?:notes?|comments?|remarks?|not|notlar|yorum|yorumu|aciklama|kommentar|bemerkung|anmerkung|notiz)$/,
  ],
  [
    'other',
    /^(?:time|clock|secs?|best|better|eval|score|sure|suresi|saat|iyi|puan|puani|zeit|uhr|besser|bester)$/,
  ],
];
const WHOLE_TITLES: [Role, RegExp][] = [
  [
    'white',
    /^(?:light|ak|hell|(?:player|oyuncu|spieler)1|(?:1|first|birinci|erster)(?:player|oyuncu|spieler))$/,
  ],
  [
    'black',
    /^(?:dark|kara|dunkel|(?:player|oyuncu|spieler)2|(?:2|second|ikinci|zweiter)(?:player|oyuncu|spieler))$/,
  ],
  ['mover', /^(?:side|player|colou?r|taraf|oyuncu|renk|seite|spieler|farbe)$/],
  ['from', /^(?:from|nereden|von)$/],
  ['to', /^(?:to|nereye|nach)$/],
];

/** The line as the header of a table; `null` if it names no column of turns. */
export function headerOf(line: string, names: Names): Header | null {
  if (/[{[]/.test(line)) return null;
  for (const delimiter of DELIMITERS.filter((sign) => line.includes(sign))) {
    const cells = cellsOf(line, delimiter);
    // `Siyah: Can; Beyaz: Ada` names the players, and `White;d6` is a row.
    if (
      cells.length > MOST_COLUMNS ||
      cells[0].includes(':') ||
      cells.some((cell) => STARTS_WITH_TURN.test(cell))
    )
      return null;
    // A comma and a space may as well part a sentence.
    const strict = delimiter === ',' && line.includes(', ');
    const roles = withInitials(
      cells,
      cells.map((cell) => roleOf(cell, names, strict)),
    );
    if (roles.some((role) => ['white', 'black', 'move', 'to'].includes(role))) return { delimiter, roles };
  }
  return spacedHeader(line, names);
}

/** Whether a line that is no clear header might be one that puts Black first. */
export function mayPutBlackFirst(line: string, header: Header | null): boolean {
  if (header)
    return header.delimiter !== ',' && header.roles.find((role) => /white|black/.test(role)) === 'black';
  const [, first = '', second = ''] = /^[^-(]+\((\p{L}+)\) \p{Lu}[^-(]+\((\p{L}+)\)\s*$/u.exec(line) ?? [];
  return sideCalled(simplify(first)) === 'black' && sideCalled(simplify(second)) === 'white';
}

export function putsBlackFirst({ roles }: Header): boolean {
  return roles.includes('black') && roles.indexOf('black') < roles.indexOf('white');
}

export function cellsOf(line: string, delimiter: string): string[] {
  if (!line.includes('"')) return line.split(delimiter).map((cell) => cell.trim());
  const cells = [''];
  let quoted = false;
  for (const character of line) {
    if (character === '"') quoted = !quoted;
    else if (character === delimiter && !quoted) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells.map((cell) => cell.trim());
}

function roleOf(cell: string, names: Names, strict: boolean): Role {
  const whole = simplify(cell.replace(/[○⚪]/, ' white ').replace(/[●⚫]/, ' black '));
  const named =
    names.get(whole) ?? sideCalled(whole) ?? WHOLE_TITLES.find(([, title]) => title.test(whole))?.[0];
  if (named) return named;
  const written = cell.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').match(/[\p{L}\p{M}]+/gu) ?? [];
  const words = written.map(simplify);
  if (words.length > 5) return 'other';
  const sides = words.flatMap((word) => sideCalled(word) ?? []);
  const titled = TITLES.find(([, title]) => words.some((word) => title.test(word)))?.[0];
  if (titled) return titled;
  const isSentence =
    strict && written.some((word, at) => /^\p{Ll}{2}/u.test(word) && !isTitleWord(words[at]));
  if (sides.length === 1 && !isSentence) return sides[0];
  if (cell === '#' || (words.some((word) => ROUND.has(word)) && words.every(isTitleWord))) return 'number';
  return MOVE.has(whole) ? 'move' : 'other';
}

function withInitials(cells: string[], roles: Role[]): Role[] {
  const letters = cells.map(simplify);
  const [one, other, third] = letters.filter((cell) => /^[wbs]$/.test(cell));
  const white = other && !third && whiteInitial(one, other);
  if (!white) return roles;
  return roles.map((role, at) =>
    [one, other].includes(letters[at]) ? (letters[at] === white ? 'white' : 'black') : role,
  );
}

/** Spaces part the words of a title too, so this is a header only if it holds nothing else, and puts Black first. */
function spacedHeader(line: string, names: Names): Header | null {
  if (/:|[a-g][1-7]/i.test(line)) return null;
  const aligned = /\S {2,}\S/.test(line);
  const cells = line.trim().split(aligned ? / {2,}/ : /\s+/);
  if (cells.length > 8) return null;
  const roles = withInitials(
    cells,
    cells.map((cell) => roleOf(cell, names, true)),
  );
  const sides = roles.filter((role) => role === 'white' || role === 'black');
  const isPure = cells.every(
    (cell, at) => roles[at] !== 'other' || isTitleWord(simplify(cell)) || /^\(.*\)$|^\W+$/.test(cell),
  );
  return isPure && sides.join() === 'black,white' ? { delimiter: null, roles: sides } : null;
}

function isTitleWord(word: string): boolean {
  return FILLERS.has(word) || ROUND.has(word) || MOVE.has(word) || sideCalled(word) !== null;
}
