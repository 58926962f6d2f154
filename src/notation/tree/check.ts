import { DokuzTasError } from '../../rules/error.ts';
import { positionAfter } from '../../rules/position.ts';
import { faultOf, illegalTurn } from '../../rules/turns.ts';
import { isOneOf, type Outcome, type Position, type Rules, SIDES } from '../../rules/vocabulary.ts';
import { freeTags, type Tags } from '../tags.ts';
import { makeTurn, parseTurn } from '../turn.ts';
import { setComment } from './edits.ts';
import { checkDepth, checkSize, makeNode } from './lines.ts';
import { gameAt, type Line, mainGame, OFF_THE_BOARD, type RecordTree, treeOf } from './tree.ts';

/** A tree from data that anyone may have written, such as a backup. Throws a `DokuzTasError` unless all of it is sound. */
export function checkTree(value: unknown): RecordTree {
  const fields = objectOf(value, 'a record');
  const start = fields.start === undefined ? undefined : textOf(fields.start);
  const begun = gameAt({ rules: objectOf(fields.rules, 'the rules') as unknown as Rules, start }, []);
  const line = checkLine(fields.line, begun.rules, begun.position, 0);
  checkSize(line);
  const ending = fields.ending === undefined ? null : checkEnding(fields.ending);
  const played = fields.played ?? line.length;
  if (typeof played !== 'number' || !Number.isInteger(played) || played < 0 || played > line.length) {
    throw badTree('the count of played turns does not fit the main line');
  }
  const tags = objectOf(fields.tags, 'the tags');
  Object.values(tags).forEach(textOf);
  const tree = {
    ...treeOf(begun),
    tags: freeTags(tags as Tags, ending),
    line,
    ...(ending && { ending }),
    ...(played < line.length && { played }),
  };
  if (ending) mainGame(tree);
  return setComment(tree, [], textOf(fields.comment));
}

function checkLine(value: unknown, rules: Rules, start: Position, depth: number): Line {
  checkDepth(depth);
  let position = start;
  return listOf(value).map((item) => {
    const fields = objectOf(item, 'a turn');
    const turn = parseTurn(textOf(fields.turn));
    const fault = faultOf(rules, position, turn);
    if (fault) throw illegalTurn(fault, turn);
    const node = makeNode({
      turn: makeTurn(turn),
      commentBefore: textOf(fields.commentBefore),
      comment: textOf(fields.comment),
      marks: listOf(fields.marks ?? []) as number[],
      variations: listOf(fields.variations ?? []).map((line) => checkLine(line, rules, position, depth + 1)),
    });
    const firsts = node.variations?.map(([first]) => (first?.variations ? undefined : first?.turn)) ?? [];
    if (firsts.includes(undefined) || new Set([node.turn, ...firsts]).size <= firsts.length) {
      throw badTree('each variation starts with a turn of its own');
    }
    position = positionAfter(position, turn);
    return node;
  });
}

function checkEnding(value: unknown): Outcome {
  const { winner, reason } = objectOf(value, 'the ending');
  if (reason === 'agreed' && winner === null) return { winner, reason };
  if (reason !== 'agreed' && isOneOf(OFF_THE_BOARD, reason) && isOneOf(SIDES, winner))
    return { winner, reason };
  throw badTree('the ending is a resignation, an agreed draw or a loss on time');
}

function objectOf(value: unknown, what: string): Record<string, unknown> {
  if (value && typeof value === 'object' && !Array.isArray(value)) return value as Record<string, unknown>;
  throw badTree(`expected ${what} as an object`);
}

function listOf(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw badTree('expected a list');
}

function textOf(value: unknown = ''): string {
  if (typeof value === 'string') return value;
  throw badTree('expected a text');
}

export function badTree(message: string): DokuzTasError<'bad-tree'> {
  return new DokuzTasError('bad-tree', message);
}
