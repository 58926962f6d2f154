import type { Tag } from './tag.ts';
import type { Word } from './words.ts';

/** What `replay --json` or `review --json` printed. */
export interface OwnJson {
  readonly turns: Word[];
  readonly tags: Tag[];
  /** The position after the turns. The JSON names no rules, but this tells them. */
  readonly end: Tag | null;
}

const LONGEST_JSON = 1_000_000;
const FIRST_KEY = /^\{\s*"\w+"\s*:/;
const STRING_OR_BRACE = /"[^"\\]*(?:\\.[^"\\]*)*"?|[{}]/g;

/** The object that starts at a brace, and the place after it; `null` if the brace starts a comment. */
export function jsonAt(
  lines: string[],
  first: number,
  start: number,
): { json: OwnJson | null; index: number; column: number } | null {
  const opening = lines[first].slice(start, start + 40) + (lines[first + 1] ?? '').slice(0, 40);
  if (!FIRST_KEY.test(opening)) return null;
  const parts: string[] = [];
  let [depth, length] = [0, 0];
  for (let index = first; index < lines.length; index++) {
    const from = index === first ? start : 0;
    const text = lines[index].slice(from, from + LONGEST_JSON);
    for (const { 0: sign, index: at } of text.matchAll(STRING_OR_BRACE)) {
      if (sign === '{') depth += 1;
      if (sign !== '}' || --depth > 0) continue;
      return {
        json: parseJson([...parts, text.slice(0, at + 1)].join('\n'), first + 1),
        index,
        column: from + at + 1,
      };
    }
    parts.push(text);
    length += text.length + 1;
    if (length > LONGEST_JSON) break;
  }
  return { json: null, index: lines.length, column: 0 };
}

function parseJson(text: string, line: number): OwnJson | null {
  let fields: Record<string, unknown>;
  try {
    fields = JSON.parse(text);
  } catch {
    return null;
  }
  if (!Array.isArray(fields.turns)) return null;
  const texts: unknown[] = fields.turns.map((turn) => turn?.turn ?? turn);
  if (!texts.every((turn) => typeof turn === 'string')) return null;
  const tag = (name: string, value: unknown) => (typeof value === 'string' ? [{ name, value, line }] : []);
  return {
    turns: texts.map((turn) => ({ kind: 'turn', text: turn, value: turn, gap: '', line })),
    tags: [
      ...tag('Result', fields.result),
      ...tag('Termination', fields.reason),
      ...(texts.length === 0 ? tag('FEN', fields.position) : []),
    ],
    end: tag('position', fields.position)[0] ?? null,
  };
}
