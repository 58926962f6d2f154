import { readFileSync } from 'node:fs';
import { parsePosition } from '../../src/notation/position.ts';
import type { Position } from '../../src/rules/vocabulary.ts';

export interface Choice {
  readonly position: Position;
  readonly phase: string;
  /** `W19`, `D` or `L6`, by the turn's text. */
  readonly values: ReadonlyMap<string, string>;
}

export const KNOWN_CHOICES = new URL('../../src/testing/data/positions.tsv', import.meta.url);

export function readChoices(path: string | URL): Choice[] {
  const [_header, ...rows] = readFileSync(path, 'utf8').trimEnd().split('\n');
  return rows.map((row) => {
    const [position, phase, values] = row.split('\t');
    const pairs = values.split(' ').map((pair) => pair.split('=') as [string, string]);
    return { position: parsePosition(position), phase, values: new Map(pairs) };
  });
}

export function givesAway({ values }: Choice, turn: string): boolean {
  const rank = (value = 'L') => 'LDW'.indexOf(value[0]);
  return rank(values.get(turn)) < Math.max(...[...values.values()].map(rank));
}
