import { SIDE_NAMES } from './words.ts';

interface Table {
  readonly delimiter: string;
  readonly header: string[];
  readonly white: number;
  readonly black: number;
  /** The column of move numbers, or -1. The first row settles it. */
  numbers?: number;
  rows: number;
}

const LONGEST_ROW = 2000;
const DELIMITERS = ['\t', ';', '|', ',', ' '];
const [WHITE, BLACK] = [SIDE_NAMES.white, SIDE_NAMES.black].map(
  (names) => new RegExp(`^(?:${names})(?:(?:'s)?[ _]?(?:move|turn|hamle|hamlesi|zug|\\(.*\\)))?$`, 'i'),
);
const NAMES_A_SIDE = new RegExp(`${SIDE_NAMES.white}|${SIDE_NAMES.black}`, 'i');
const NUMBER_TITLE =
  /^(?:#|(?:(?:move|turn|hamle|zug)[ _]?)?(?:no|nr|number)|move|turn|hamle|zug|s[ıi]ra)\.?$/i;

/**
 * Under a header that names White's and Black's columns, rewrites each row as `3. f6xd2 3... d2`. The columns may
 * then stand in any order among others, and an empty cell shows as a gap in the numbering. Other lines stay as they are.
 */
export function flattenTables(lines: string[]): string[] {
  let table: Table | null = null;
  return lines.map((line) => {
    if (line.length > LONGEST_ROW) return line;
    const next = NAMES_A_SIDE.test(line) ? tableUnder(line) : null;
    if (next || line.startsWith('[')) table = next;
    if (next) return '';
    if (!table) return line;
    const row = flattenRow(table, line);
    if (row === null && table.rows === 0) table = null;
    return row ?? line;
  });
}

function tableUnder(line: string): Table | null {
  for (const delimiter of DELIMITERS) {
    const header = cellsOf(line, delimiter);
    const [white, black] = [WHITE, BLACK].map((name) => header.findIndex((cell) => name.test(cell)));
    const sideColumns = header.filter((cell) => WHITE.test(cell) || BLACK.test(cell)).length;
    // One side's turns alone would otherwise pass for a game with a number for each turn.
    const halved = header.length === 2 && header.some((cell) => NUMBER_TITLE.test(cell));
    if (sideColumns !== (halved ? 1 : 2) || (!halved && Math.min(white, black) < 0)) continue;
    if (header.some((cell) => /^[a-g][1-7]/i.test(cell))) continue;
    // Spaces part the words of a sentence too, so they count only where ignoring the header would swap the sides.
    if (delimiter === ' ' && (white < black || header.length > 3 || black > white + 1)) continue;
    if (delimiter === ' ' && header.length === 3 && !header.some((cell) => NUMBER_TITLE.test(cell))) continue;
    return { delimiter, header, white, black, rows: 0 };
  }
  return null;
}

/** `null` if the row does not fit the header. */
function flattenRow(table: Table, line: string): string | null {
  const cells = cellsOf(line, table.delimiter);
  const [white = '', black = ''] = [cells[table.white], cells[table.black]];
  if (!/\d/.test(white + black)) return line;
  table.numbers ??= numberColumn(table, cells);
  if (cells.some((cell, column) => cell && !table.header[column] && column !== table.numbers)) return null;
  table.rows += 1;
  const number =
    table.numbers < 0 ? String(table.rows) : (cells[table.numbers] ?? '').replace(/[.,]0+$|[.)]$/, '');
  if (!/^\d+$/.test(number)) return `${number} ${white} ${black}`;
  return `${number}. ${white} ${number}... ${black}`;
}

function numberColumn({ header, white, black }: Table, firstRow: string[]): number {
  const named = header.findIndex((cell) => NUMBER_TITLE.test(cell));
  if (named >= 0) return named;
  return firstRow.findIndex((cell, column) => column < Math.min(white, black) && /^\d+[.)]?$/.test(cell));
}

function cellsOf(line: string, delimiter: string): string[] {
  if (delimiter === ' ') return line.trim().split(/\s+/);
  const cells = [''];
  let quoted = false;
  for (const character of line) {
    if (character === '"') quoted = !quoted;
    else if (character === delimiter && !quoted) cells.push('');
    else cells[cells.length - 1] += character;
  }
  return cells.map((cell) => cell.normalize('NFKC').trim());
}
