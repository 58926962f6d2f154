// A tree as a word that no browser or chat program changes: `Ad6f4Vd2b4Wb6M1CaXlp.Z`. `A` is the version.
// Turns stand as they are. A capital starts anything else, and a text is UTF-8 in base64url up to a dot.

import { changedRows } from '../../rules/options.ts';
import { MOST_BYTES } from '../limits.ts';
import { badTree, checkTree } from './check.ts';
import { checkDepth } from './lines.ts';
import type { Line, RecordTree } from './tree.ts';

interface OpenNode {
  turn: string;
  commentBefore?: string;
  comment?: string;
  marks: number[];
  variations: OpenNode[][];
}

/** Only letters, digits, `-`, `_` and `.`, so it needs no escaping in a link. */
export function makeTreeCode({ line, rules, tags, ...others }: RecordTree): string {
  const changed = Object.fromEntries(changedRows(rules).map(([name]) => [name, rules[name]]));
  const filled = Object.entries({ rules: changed, tags }).filter(
    ([, value]) => Object.keys(value).length > 0,
  );
  const head = JSON.stringify({ ...Object.fromEntries(filled), ...others });
  return `A${head === '{}' ? '' : makeText('H', head)}${makeLine(line)}Z`;
}

/** Throws a `DokuzTasError` for a code that is cut short, damaged or illegal. */
export function parseTreeCode(code: string): RecordTree {
  if (code.length > MOST_BYTES) throw badTree('the analysis is too long');
  const [, head, body] = /^A(?:H([\w-]*)\.)?([\w.-]*)Z$/.exec(code) ?? [];
  if (body === undefined) throw damaged();
  return checkTree({ rules: {}, tags: {}, ...parseHead(head), line: parseLine(body) });
}

function makeLine(line: Line): string {
  const nodes = line.map(({ turn, marks = [], commentBefore, comment, variations = [] }) => [
    turn,
    ...marks.map((mark) => `M${mark}`),
    makeText('B', commentBefore),
    makeText('C', comment),
    ...variations.map((variation) => `V${makeLine(variation)}W`),
  ]);
  return nodes.flat().join('');
}

function parseLine(body: string): OpenNode[] {
  const piece = /((?:[a-g]\d-)?[a-g]\d(?:x[a-g]\d)?)|M(\d+)|[BC]([\w-]*)\.|[VW]/y;
  const open: OpenNode[][] = [[]];
  while (piece.lastIndex < body.length) {
    const [[sign] = '', turn, mark, text] = piece.exec(body) ?? [];
    const line = open[open.length - 1];
    const node = line.at(-1);
    if (turn) line.push({ turn, marks: [], variations: [] });
    else if (!sign || !node || (sign === 'W' && open.length === 1)) throw damaged();
    else if (sign === 'M') node.marks.push(Number(mark));
    else if (sign === 'W') open.pop();
    else if (sign === 'V') {
      checkDepth(open.length);
      open.push([]);
      node.variations.push(open[open.length - 1]);
    } else node[sign === 'B' ? 'commentBefore' : 'comment'] = parseText(text);
  }
  if (open.length > 1) throw damaged();
  return open[0];
}

function parseHead(head: string | undefined): object {
  try {
    return head === undefined ? {} : JSON.parse(parseText(head));
  } catch {
    throw damaged();
  }
}

function makeText(sign: string, text: string | undefined): string {
  if (!text) return '';
  const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte)).join('');
  return `${sign}${btoa(bytes).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}.`;
}

function parseText(base64: string): string {
  try {
    const bytes = atob(base64.replaceAll('-', '+').replaceAll('_', '/'));
    const codes = new Uint8Array(bytes.length).map((_, index) => bytes.charCodeAt(index));
    return new TextDecoder('utf-8', { fatal: true }).decode(codes);
  } catch {
    throw damaged();
  }
}

function damaged(): Error {
  return badTree('the analysis is cut short or damaged');
}
