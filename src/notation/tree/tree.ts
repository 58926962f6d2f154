// A record as plain data that never changes. A line is an array, and only a variation nests, so a game of any
// length passes through `JSON.stringify` and `postMessage`.

import { Game, isSetUp } from '../../rules/game.ts';
import { isOneOf, type Outcome, opponentOf, type Rules } from '../../rules/vocabulary.ts';
import { makePosition, parsePosition } from '../position.ts';
import { freeTags, type Tags } from '../tags.ts';
import { makeTurn, parseTurn } from '../turn.ts';

export interface TreeNode {
  /** As `makeTurn` writes it. */
  readonly turn: string;
  readonly commentBefore?: string;
  readonly comment?: string;
  /** PGN's numbered marks. `MARK_SIGNS` has the usual ones. */
  readonly marks?: readonly number[];
  /** What could be played in place of this turn. Each starts with another turn, which has no variations itself. */
  readonly variations?: readonly Line[];
}

export type Line = readonly TreeNode[];

export interface RecordTree {
  /** Names, event, date, `TimeControl` and so on; never a tag that the other fields imply. */
  readonly tags: Tags;
  readonly rules: Rules;
  /** A set-up position, as `makePosition` writes it with its count. */
  readonly start?: string;
  /** On the game as a whole. */
  readonly comment?: string;
  readonly line: Line;
  /** A resignation, an agreed draw or a loss on time. */
  readonly ending?: Outcome;
  /** How many turns of `line` were played, where analysis goes on after the game's last turn. */
  readonly played?: number;
}

/** The turns that lead from the start to a node; none for the start. Promoting a variation changes no path. */
export type Path = readonly string[];

export const MARK_SIGNS: Readonly<Record<number, string>> = {
  1: '!',
  2: '?',
  3: '!!',
  4: '??',
  5: '!?',
  6: '?!',
};

export const OFF_THE_BOARD = ['resigned', 'agreed', 'time'] as const;

/** `line` is the game's turns, if the caller has them with their comments. */
export function treeOf(
  game: Game,
  tags: Tags = {},
  line: Line = pathOf(game).map((turn) => ({ turn })),
): RecordTree {
  const ending = isOneOf(OFF_THE_BOARD, game.outcome?.reason) ? game.outcome : null;
  return {
    tags: freeTags(tags, ending),
    rules: game.rules,
    ...(isSetUp(game) && { start: makePosition(game.start, { withCount: true }) }),
    line,
    ...(ending && { ending }),
    ...(line.length > game.turnCount && { played: game.turnCount }),
  };
}

export function pathOf(game: Game): Path {
  return game.turns.map(makeTurn);
}

/** The turns that were played. */
export function mainLine({ line, played }: RecordTree): Path {
  return line.slice(0, played).map(({ turn }) => turn);
}

/** The game that was played, with its ending. */
export function mainGame(tree: RecordTree): Game {
  return endGame(gameAt(tree, mainLine(tree)), tree.ending);
}

/** The game after these turns. It leaves out the tree's `ending`, so that analysis can go on from there. */
export function gameAt({ rules, start }: Pick<RecordTree, 'rules' | 'start'>, path: Path): Game {
  const begun = Game.begin(rules, start === undefined ? undefined : parsePosition(start));
  return path.reduce((game, turn) => game.play(parseTurn(turn), { pastDraw: true }), begun);
}

/** A loss off the board outranks a draw on it: the players may have had other rules for draws. */
export function endGame(game: Game, ending: Outcome | undefined): Game {
  if (!ending) return game;
  if (!ending.winner) return game.agreeDraw();
  const loser = opponentOf(ending.winner);
  const options = { pastDraw: true };
  return ending.reason === 'time' ? game.loseOnTime(loser, options) : game.resign(loser, options);
}

/** `null` for the start, and for a path that leaves the tree. */
export function nodeAt(tree: RecordTree, path: Path): TreeNode | null {
  const place = placeAfter(tree, path);
  return place?.line[place.index - 1] ?? null;
}

/** The turns that the tree has after a path, the main one first. */
export function childrenAt(tree: RecordTree, path: Path): TreeNode[] {
  const place = placeAfter(tree, path);
  const next = place?.line[place.index];
  return next ? [next, ...(next.variations ?? []).map(([first]) => first)] : [];
}

/** The path, carried on to the end of its line. */
export function lineThrough(tree: RecordTree, path: Path): Path {
  const place = placeAfter(tree, path);
  return [...path, ...(place?.line.slice(place.index) ?? []).map(({ turn }) => turn)];
}

function placeAfter(tree: RecordTree, path: Path): { line: Line; index: number } | null {
  let [line, index] = [tree.line, 0];
  for (const turn of path) {
    if (line[index]?.turn !== turn) {
      const variation = line[index]?.variations?.find(([first]) => first.turn === turn);
      if (!variation) return null;
      [line, index] = [variation, 0];
    }
    index += 1;
  }
  return { line, index };
}
