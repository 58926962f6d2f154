import { makeTurn } from '../../notation/turn.ts';
import { capturable, inMills, neighbours } from '../../rules/board.ts';
import { count, has, pointsOf, setOf } from '../../rules/points.ts';
import { mayFly, stoneAt, stonesLeft } from '../../rules/position.ts';
import { legalTurns } from '../../rules/turns.ts';
import { boardOf, VARIANTS } from '../../rules/variants.ts';
import { opponentOf, POINTS, type Point, SIDES, type Side } from '../../rules/vocabulary.ts';
import { sentence, turnText } from '../play/words.ts';
import type { Texts } from '../texts/texts.ts';
import type { Desk } from './desk.ts';
import { TYPING_TEXTS } from './texts/index.ts';
import type { Command } from './texts/shape.ts';

type Shown = Pick<Desk, 'scene' | 'status' | 'annotations'>;
type Question = Exclude<Command, 'help' | 'spelling'>;
type Answerer = (texts: Texts, shown: Shown, point?: Point) => (string | false | null | undefined)[];

/** Always by column, so that a listener knows when a point has been passed over. */
export function listOf(points: readonly Point[]): string {
  return [...new Set(points)].sort().join(', ');
}

/** What a command says about the board that is shown, a sentence a line. */
export function answerTo(texts: Texts, shown: Shown, question: Question, point?: Point): string[] {
  return ANSWERERS[question](texts, shown, point).filter((line): line is string => Boolean(line));
}

const wordsOf = ({ language }: Texts) => TYPING_TEXTS[language].answers;

/** While a capture is open, the scene's position already has the other side to move. */
const isCaptureOpen = ({ scene }: Shown) => scene.position.mover !== scene.game.position.mover;

function stonesOf(texts: Texts, { scene }: Shown, side: Side): string {
  return `${texts.sides[side]}: ${listOf(pointsOf(scene.position.stones[side])) || wordsOf(texts).none}.`;
}

const position: Answerer = (texts, shown) => {
  const { game, position } = shown.scene;
  const { emptyBoard, toMove } = wordsOf(texts);
  const isEmpty = SIDES.every((side) => position.stones[side] === 0);
  return [
    ...(isEmpty ? [emptyBoard] : SIDES.map((side) => stonesOf(texts, shown, side))),
    game.outcome ? texts.refusals['game-over'] : toMove[game.position.mover],
  ];
};

const surroundings: Answerer = (texts, { scene, annotations }, point) => {
  if (!point) return [TYPING_TEXTS[texts.language].refusals.whichPoint];
  const { position } = scene;
  const board = boardOf(scene.game.rules);
  const contentOf = (other: Point) => `${other}, ${texts.board.contents[stoneAt(position, other) ?? 'none']}`;
  const inMill = SIDES.some((side) => has(inMills(board, position.stones[side]), point));
  const notes = [contentOf(point), inMill && texts.board.inMill, annotations?.notes.get(point)];
  const lines = board.lines.filter((line) => line.includes(point));
  return [
    `${notes.filter(Boolean).join(', ')}.`,
    wordsOf(texts).neighbours(
      pointsOf(neighbours(board, setOf(point)))
        .sort()
        .map(contentOf)
        .join('; '),
    ),
    wordsOf(texts).lines(lines.map(listOf).sort().join('; ')),
  ];
};

const hands: Answerer = (texts, { scene: { game, position } }) =>
  SIDES.map((side) => {
    const lost = Math.max(0, VARIANTS[game.rules.variant].stones - stonesLeft(position, side));
    return wordsOf(texts).hand(texts.sides[side], position.hand[side], count(position.stones[side]), lost);
  });

const mills: Answerer = (texts, { scene: { game, position } }) => {
  const words = wordsOf(texts);
  const found = SIDES.flatMap((side) => {
    const name = texts.sides[side];
    const turns = legalTurns(game.rules, { ...position, mover: side });
    return boardOf(game.rules).lines.flatMap((line) => {
      const own = line.filter((point) => has(position.stones[side], point));
      const gap = line.find((point) => !stoneAt(position, point));
      if (own.length === 3) return words.mill(name, listOf(line));
      if (own.length < 2 || !gap) return [];
      const closable = turns.some(({ from, to }) => to === gap && !(from && own.includes(from)));
      return words.openMill(name, listOf(own), gap, closable);
    });
  });
  return found.length > 0 ? found : [words.noMills];
};

const takeable: Answerer = (texts, shown) => {
  const { game, position } = shown.scene;
  const { mover } = game.position;
  const preyOf = (side: Side) =>
    listOf(pointsOf(capturable(boardOf(game.rules), position.stones[opponentOf(side)]))) ||
    wordsOf(texts).none;
  if (isCaptureOpen(shown)) return [texts.speech.takeable(preyOf(mover))];
  return [mover, opponentOf(mover)].map((side) => wordsOf(texts).prey(texts.sides[side], preyOf(side)));
};

/** Moves without their captures, and flights as two lists: one by one they would be hundreds. */
const turns: Answerer = (texts, shown) => {
  const { game, position } = shown.scene;
  if (game.outcome) return [texts.refusals['game-over']];
  if (isCaptureOpen(shown)) return takeable(texts, shown);
  const words = wordsOf(texts);
  const legal = legalTurns(game.rules, position);
  const targetsOf = (from: Point | null) =>
    listOf(legal.filter((turn) => turn.from === from).map(({ to }) => to));
  const origins = [...new Set(legal.flatMap(({ from }) => from ?? []))].sort();
  const closing = new Set(legal.filter(({ take }) => take).map((turn) => makeTurn({ ...turn, take: null })));
  const flies = origins.length > 1 && mayFly(game.rules, position, position.mover);
  return [
    words.toMove[position.mover],
    legal.length === 0 && words.noTurns,
    closing.size > 0 && words.closing([...closing].sort().join('; ')),
    targetsOf(null) && words.placements(targetsOf(null)),
    ...(flies
      ? [words.flights(listOf(origins), targetsOf(origins[0]))]
      : origins.map((from) => words.slides(from, targetsOf(from)))),
  ];
};

const last: Answerer = (texts, { scene: { marks, position } }) => [
  marks.last ? turnText(texts, opponentOf(position.mover), marks.last) : wordsOf(texts).noTurnYet,
];

const info: Answerer = (_, { status: { facts, headline, note }, annotations }) => [
  sentence(headline),
  note && sentence(note),
  facts.length > 0 && facts.map(sentence).join(' '),
  ...POINTS.toSorted().map((point) => {
    const pointer = annotations?.notes.get(point);
    return pointer && `${point}: ${pointer}.`;
  }),
];

const ANSWERERS: Readonly<Record<Question, Answerer>> = {
  position,
  white: (texts, shown) => [stonesOf(texts, shown, 'white')],
  black: (texts, shown) => [stonesOf(texts, shown, 'black')],
  point: surroundings,
  hands,
  mills,
  takeable,
  turns,
  last,
  info,
};
