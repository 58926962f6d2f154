import type { Side } from '../../rules/vocabulary.ts';
import { makeComment } from '../comment.ts';
import { cellsOf, type Header, headerOf, mayPutBlackFirst, putsBlackFirst, type Role } from './columns.ts';
import { joinPhrases } from './phrases.ts';
import { headingLength } from './titles.ts';
import { sideCalled, simplify } from './vocabulary.ts';
import { count, isForeign, isPlay, isTurn, wordsOf } from './words.ts';

const LONGEST_ROW = 2000;
const LONGEST_HEADER = 300;
const NAMED_SIDE = /(?:^|[\s,;[])(\p{L}{4,7})\s?(?::\s?| ")([^",;\]]+)/gu;
const NUMBER = /^\d+(?:[.,]0+|[.)]|-\))?$/;

export interface BadRow {
  readonly code: 'unclear-columns' | 'bad-turn-text';
  readonly text: string;
}

/**
 * Under a header that names the columns of turns, rewrites each row as `3. f6xd2 3... d2`. The columns may then stand
 * in any order among others, and an empty cell shows as a gap in the numbering. Other lines stay as they are.
 */
export class Tables {
  readonly #names = new Map<string, Side>();
  #header: Header | null = null;
  /** Settled by the first row. */
  #roles: Role[] | null = null;
  #rows = 0;

  flatten(line: string): string | BadRow {
    return this.#rewrite(line) ?? { code: 'unclear-columns', text: line };
  }

  /** `null` for a row that leaves open whose turns it holds. */
  #rewrite(line: string): string | BadRow | null {
    if (line.length > LONGEST_ROW) return line;
    if (line.length <= LONGEST_HEADER && /^\W{0,3}[\p{L}#○●⚪⚫]|^\d\. ?\p{L}{6}/u.test(line)) {
      const header = this.#headerIn(line);
      // A line that names a point may as well be a row.
      const isHeader = header !== null && !/[a-g][1-7]/i.test(line);
      if (isHeader || /^\[\w+ "/.test(line)) {
        [this.#header, this.#roles, this.#rows] = [header, null, 0];
        return isHeader ? '' : line;
      }
      if (mayPutBlackFirst(line, header)) return null;
    }
    if (!this.#header) return line;
    if (/\p{L}{4}/u.test(line) && headingLength([...wordsOf(line.slice(0, 50), 0)]) > 0) this.#rows = 0;
    if (!/\d/.test(line)) return line;
    const { delimiter, roles } = this.#header;
    const cells = delimiter ? cellsOf(line, delimiter) : [];
    if (cells.length > 1 && cells.some((cell, at) => /white|black/.test(roles[at]) && holdsTwoTurns(cell)))
      return null;
    const row = cells.length > 1 ? this.#flattenCells(cells) : null;
    if (row !== null) return row || line;
    return putsBlackFirst(this.#header) ? this.#swapTurns(line) : line;
  }

  #headerIn(line: string): Header | null {
    if (/[:"]/.test(line)) {
      for (const [, label, name] of line.matchAll(NAMED_SIDE)) {
        const side = sideCalled(simplify(label));
        const key = side && simplify(name);
        if (key) this.#names.set(key, side);
      }
    }
    return line.startsWith('[') ? null : headerOf(line, this.#names);
  }

  /** `null` if the cells do not fit the header, and empty if they hold no turn. */
  #flattenCells(cells: string[]): string | BadRow | null {
    const named = this.#header?.roles ?? [];
    if (cells.some((cell, at) => cell && at >= named.length)) return null;
    const roles = this.#roles ?? settleRoles(named, cells);
    const cell = (role: Role) => cells[roles.indexOf(role)] ?? '';
    const turnAt = (role: Role) => turnIn(cells, roles, roles.indexOf(role));
    const bySide = roles.includes('white') || roles.includes('black');
    if (!bySide && roles.filter((role) => role === 'move' || role === 'to').length !== 1) return null;
    const single = roles.includes('to')
      ? [cell('from'), turnAt('to')].filter(isFilled).join('-')
      : turnAt('move');
    const [white, black] = bySide ? [turnAt('white'), turnAt('black')] : [single, ''];
    if (!/\d/.test(white + black)) return '';
    if (/^\d+[.)]\s/.test(white) || /^\d+[.)]\s/.test(black)) return null;
    this.#roles = roles;
    this.#rows += 1;
    const given = roles.includes('number') ? cell('number') : bySide ? String(this.#rows) : '';
    const number = NUMBER.test(given) ? `${Number.parseInt(given, 10)}.` : given;
    if (bySide && white && !/\d/.test(white)) return { code: 'bad-turn-text', text: white };
    const note = cell('note') && makeComment(cell('note'));
    if (!bySide) return `${number} ${cell('mover') && `${cell('mover')}:`} ${white} ${note}`;
    if (!white) return `${number} - ${black} ${note}`;
    return `${number} ${white} ${NUMBER.test(given) ? `${number}..` : ''} ${black} ${note}`;
  }

  /** For rows whose cells only spaces part. */
  #swapTurns(line: string): string | null {
    const words = joinPhrases([...wordsOf(line.replace(/^([^-]*\d) - (?=\w\d\s*$)/, '$1 , '), 0)]);
    if (!words.some(isPlay) || isForeign(words[0]))
      return /^[\d\s.x-]+$/.test(line) && words.length > 1 ? null : line;
    if (words.some((word) => isForeign(word) || word.kind === 'take')) return null;
    const turns = words.filter(isTurn).map(({ value }) => value);
    if (turns.length > 2) return null;
    this.#rows += 1;
    const number = words[0].kind === 'number' || words[0].kind === 'figure' ? words[0].value : this.#rows;
    const result = words.find(({ kind }) => kind === 'result')?.value ?? '';
    return `${number}. ${turns.reverse().join(` ${number}... `)} ${result}`;
  }
}

/** A column called "Move", or one without a name, holds the move numbers if the first row has one there. */
function settleRoles(roles: Role[], firstRow: string[]): Role[] {
  if (roles.includes('number')) return roles;
  const firstSide = roles.findIndex((role) => role === 'white' || role === 'black');
  const counts = (role: Role, at: number) => role === 'move' && NUMBER.test(firstRow[at] ?? '');
  const named = roles.findIndex(counts);
  const column = named >= 0 ? named : firstRow.findIndex((cell, at) => at < firstSide && NUMBER.test(cell));
  return roles.map((role, at) => (at === column ? 'number' : role));
}

/** With the capture from the column beside it. */
function turnIn(cells: string[], roles: Role[], column: number): string {
  if (!isFilled(cells[column])) return '';
  const take = roles[column + 1] === 'take' && isFilled(cells[column + 1]) ? cells[column + 1] : '';
  return take ? `${cells[column]} x${take.replace(/^[x×]/i, '')}` : cells[column];
}

function holdsTwoTurns(cell: string): boolean {
  return (
    /\d\W.*\d/.test(cell) &&
    !/[{(]|^\d+[.)]\s/.test(cell) &&
    count(joinPhrases([...wordsOf(cell, 0)]), isTurn) > 1
  );
}

function isFilled(cell = ''): boolean {
  return !/^[\p{Pd}.…]*$/u.test(cell);
}
