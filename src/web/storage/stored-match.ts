import * as v from 'valibot';
import { makePosition, parsePosition } from '../../notation/position.ts';
import { makeTurn, parseTurn } from '../../notation/turn.ts';
import { Game } from '../../rules/game.ts';
import { faultOf } from '../../rules/turns.ts';
import { opponentOf, SIDES, VARIANT_NAMES } from '../../rules/vocabulary.ts';
import { isComputerToMove, isSetUp, type Match, replayed } from '../play/match.ts';
import { OPPONENTS } from '../play/opponent.ts';

const STORED_MATCH = v.object({
  id: v.string(),
  rules: v.object({ variant: v.picklist(VARIANT_NAMES), flying: v.boolean(), drawLimit: v.number() }),
  start: v.nullable(v.string()),
  turns: v.array(v.string()),
  undone: v.array(v.string()),
  open: v.nullable(v.string()),
  ending: v.nullable(v.picklist(['white-resigned', 'black-resigned', 'agreed'])),
  opponent: v.picklist(OPPONENTS),
  side: v.picklist(SIDES),
  linked: v.boolean(),
  scoring: v.picklist(['never', 'due', 'done']),
});

export type StoredMatch = v.InferOutput<typeof STORED_MATCH>;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const FINISHED_GAME = v.object({
  ...STORED_MATCH.entries,
  finished: v.pipe(v.number(), v.minValue(0), v.maxValue(END_OF_TIME)),
});

/** A game with the time of its end, in milliseconds since 1970. */
export type FinishedGame = v.InferOutput<typeof FINISHED_GAME>;

export function makeStoredMatch({ id, game, undone, open, ...rest }: Match): StoredMatch {
  return {
    id,
    rules: game.rules,
    start: isSetUp(game) ? makePosition(game.start, { withCount: true }) : null,
    turns: game.turns.map(makeTurn),
    undone: undone.map(makeTurn),
    open: open && makeTurn({ ...open, take: null }),
    ending: endingOf(game),
    ...rest,
  };
}

/** Throws unless the value is a whole game in which every turn is legal, the undone ones too. */
export function parseStoredMatch(value: unknown): Match {
  const { rules, start, turns, undone, open, ending, ...rest } = v.parse(STORED_MATCH, value);
  const begun = Game.begin(rules, start === null ? undefined : parsePosition(start));
  const game = withEnding(replayed(begun, turns.map(parseTurn)), ending);
  const openTurn = open === null ? null : parseTurn(open);
  const match = {
    ...rest,
    game,
    undone: undone.map(parseTurn),
    open: openTurn && { from: openTurn.from, to: openTurn.to },
  };
  replayed(game, match.undone);
  if (openTurn) {
    const closesMill = faultOf(game.rules, game.position, openTurn) === 'capture-missing';
    if (!closesMill || game.outcome || isComputerToMove(match)) throw new Error(`${open} cannot be open`);
  }
  return match;
}

function endingOf({ outcome }: Game): StoredMatch['ending'] {
  if (outcome?.reason === 'resigned' && outcome.winner) return `${opponentOf(outcome.winner)}-resigned`;
  return outcome?.reason === 'agreed' ? 'agreed' : null;
}

function withEnding(game: Game, ending: StoredMatch['ending']): Game {
  if (!ending) return game;
  if (ending === 'agreed') return game.agreeDraw();
  return game.resign(ending === 'white-resigned' ? 'white' : 'black');
}
