import { pathToFileURL } from 'node:url';
import { parsePosition } from '../../src/notation/position.ts';
import type { Position } from '../../src/rules/vocabulary.ts';
import { readTable } from '../../src/testing/tables.ts';

export interface Choice {
  readonly position: Position;
  readonly phase: string;
  /** `W19`, `D` or `L6`, by the turn's text. */
  readonly values: ReadonlyMap<string, string>;
}

/** The set in a file, or else the 3,000 positions of the tests. */
export function readChoices(path?: string): Choice[] {
  return readTable(path ? pathToFileURL(path) : 'positions.tsv').map(({ position, phase, values }) => {
    const pairs = values.split(' ').map((pair) => pair.split('=') as [string, string]);
    return { position: parsePosition(position), phase, values: new Map(pairs) };
  });
}

export function givesAway({ values }: Choice, turn: string): boolean {
  const rank = (value = 'L') => 'LDW'.indexOf(value[0]);
  return rank(values.get(turn)) < Math.max(...[...values.values()].map(rank));
}
