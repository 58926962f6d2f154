import { DokuzTasError } from '../../rules/error.ts';
import { DEEPEST_VARIATION, MOST_RECORD_TURNS } from '../limits.ts';
import { plainLines } from '../plain-text.ts';
import type { Line, TreeNode } from './tree.ts';

/** A node in its one written form: plain comments, each mark once, and no empty field. */
export function makeNode({
  turn,
  commentBefore = '',
  comment = '',
  marks = [],
  variations = [],
}: TreeNode): TreeNode {
  if (!marks.every((mark) => Number.isInteger(mark) && mark > 0 && mark < 256)) {
    throw new DokuzTasError('bad-tree', 'a mark is a whole number from 1 to 255');
  }
  const [before, after] = [plainLines(commentBefore), plainLines(comment)];
  return {
    turn,
    ...(before && { commentBefore: before }),
    ...(after && { comment: after }),
    ...(marks.length > 0 && { marks: [...new Set(marks)] }),
    ...(variations.length > 0 && { variations }),
  };
}

/** A line and the variations of its first turn, as equals. */
export function branchesOf([first, ...rest]: Line): Line[] {
  if (!first) return [];
  const { variations = [], ...alone } = first;
  return [[alone, ...rest], ...variations];
}

/** The reverse of `branchesOf`: the first branch becomes the line, and the others its variations. */
export function lineOf([main, ...variations]: readonly Line[]): Line {
  if (!main) return [];
  return variations.length > 0 ? [{ ...main[0], variations }, ...main.slice(1)] : main;
}

/** Throws unless the line can be written and read back. */
export function checkSize(line: Line): void {
  if (turnsIn(line, 0) <= MOST_RECORD_TURNS) return;
  const message = `a game holds at most ${MOST_RECORD_TURNS} turns, those of its variations included`;
  throw new DokuzTasError('too-many-turns', message);
}

export function checkDepth(depth: number): void {
  if (depth <= DEEPEST_VARIATION) return;
  throw new DokuzTasError('too-deep', `variations are nested more than ${DEEPEST_VARIATION} deep`);
}

function turnsIn(line: Line, depth: number): number {
  checkDepth(depth);
  let turns = line.length;
  for (const { variations = [] } of line) {
    for (const variation of variations) turns += turnsIn(variation, depth + 1);
  }
  return turns;
}
