import type { Game } from '../rules/game.ts';
import { changedRows, FIRST_RULES, RULE_ROWS } from '../rules/options.ts';
import { isOneOf, type VariantName } from '../rules/vocabulary.ts';
import { makeComment } from './comment.ts';
import { makeFen } from './fen.ts';
import { ROSTER, type Tags } from './tags.ts';
import { type Line, MARK_SIGNS, mainGame, type RecordTree, type TreeNode, treeOf } from './tree/tree.ts';

const VARIANT_TAGS: Record<VariantName, string> = {
  nine: "Nine Men's Morris",
  twelve: "Twelve Men's Morris",
  lasker: 'Lasker Morris',
  three: "Three Men's Morris",
  'three-diagonal': "Three Men's Morris with Diagonals",
};

/** A game as PGN that Sanmill reads. The tags for its rules, start and result come from the game itself. */
export function makePgn(game: Game, tags: Tags = {}): string {
  return makeTreePgn(treeOf(game, tags), game);
}

/** A record with its comments, marks and variations. Join several with a line break. */
export function makeTreePgn(tree: RecordTree, game: Game = mainGame(tree)): string {
  const header = Object.entries({ ...ROSTER, ...tagsOf(game, tree), ...tree.tags }).map(makeTag);
  const words = [
    ...(tree.comment ? [makeComment(tree.comment)] : []),
    ...makeMainLine(tree, game.start.mover === 'black' ? 1 : 0),
    game.result,
  ];
  const spaced = words.map((word, index) =>
    index === 0 ? word.trimStart() : word[0] === '\n' ? word : ` ${word}`,
  );
  return `${header.join('\n')}\n\n${spaced.join('')}\n`;
}

function tagsOf({ rules, start, result, outcome }: Game, tree: RecordTree): Tags {
  const changed = changedRows(rules);
  const rows = RULE_ROWS.filter((row) => isOneOf(FIRST_RULES, row[0]) || changed.includes(row));
  return {
    Result: result,
    ...Object.fromEntries(rows.map(([name, { tag, make }]) => [tag, make(rules[name])])),
    Variant: VARIANT_TAGS[rules.variant],
    ...(outcome && { Termination: outcome.reason }),
    ...(tree.start && { FEN: makeFen(start), SetUp: '1' }),
  };
}

function makeTag([name, value]: [string, string]): string {
  return `[${name} "${value.replace(/["\\]/g, '\\$&')}"]`;
}

/** Analysis after the game's last turn is a variation that repeats that turn. */
function makeMainLine({ line, played = line.length }: RecordTree, firstPly: number): string[] {
  const words = makeLine(line.slice(0, played), firstPly, '\n');
  if (played === line.length) return words;
  const repeated = played > 0 ? [{ turn: line[played - 1].turn }] : [];
  return [...words, makeVariation([...repeated, ...line.slice(played)], firstPly + played - repeated.length)];
}

/** `rowStart` stands before each of White's move numbers. */
function makeLine(line: Line, firstPly: number, rowStart: string): string[] {
  return line.map((node, index) => {
    const ply = firstPly + index;
    const number = Math.floor(ply / 2) + 1;
    const before = line[index - 1];
    const resumed = !before || before.comment || before.variations || node.commentBefore;
    let text = ply % 2 === 0 ? `${rowStart}${number}. ` : resumed ? `${number}... ` : '';
    if (node.commentBefore) text += `${makeComment(node.commentBefore)} `;
    text += makeMarkedTurn(node);
    if (node.comment) text += ` ${makeComment(node.comment)}`;
    for (const variation of node.variations ?? []) text += ` ${makeVariation(variation, ply)}`;
    return text;
  });
}

function makeVariation(line: Line, firstPly: number): string {
  return `(${makeLine(line, firstPly, '').join(' ')})`;
}

function makeMarkedTurn({ turn, marks = [] }: TreeNode): string {
  return turn + marks.map((mark, index) => (index === 0 && MARK_SIGNS[mark]) || ` $${mark}`).join('');
}
