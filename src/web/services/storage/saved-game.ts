import { OPPONENTS, type Opponent } from '../../../notation/link.ts';
import { makePosition, parsePosition } from '../../../notation/position.ts';
import { makeTurn, parseTurn } from '../../../notation/turn.ts';
import { ENDINGS, endingOf, withEnding } from '../../../rules/ending.ts';
import { Game, isSetUp } from '../../../rules/game.ts';
import { FIRST_RULES } from '../../../rules/options.ts';
import { makeRules, STANDARD_RULES } from '../../../rules/variants.ts';
import { isOneOf, type Rules, SIDES, type Side } from '../../../rules/vocabulary.ts';
import { playersOf, strengthOf } from '../../session/players.ts';
import { reduce } from '../../session/reduce.ts';
import { beginSession, openMoveIn, type Session } from '../../session/session.ts';
import { replayed } from '../../session/undo.ts';
import { namesBySide, PAIR } from './pair.ts';
import * as v from './schema.ts';

export const RULES = (value: unknown): Rules => makeRules(v.fields(value));

const GAME_FIELDS = {
  id: v.string(),
  rules: RULES,
  start: v.nullable(v.string()),
  turns: v.array(v.string()),
  undone: v.array(v.string()),
  open: v.nullable(v.string()),
  ending: v.nullable(v.picklist(ENDINGS)),
  opponent: v.picklist(OPPONENTS),
  side: v.picklist(SIDES),
  /** Whether opponent and rules came from a link, not from the new-game sheet. */
  linked: v.boolean(),
  /** `done` while it stands at the ending that is in the score, `spent` once that was taken back. */
  scoring: v.picklist(['never', 'due', 'done', 'spent']),
  /** Set if it began as a rated game. */
  rated: v.optional(v.literal(true)),
  /** Set until a person here does something in it. */
  unplayed: v.optional(v.literal(true)),
  /** As in PGN: `300+3`. */
  timeControl: v.optional(v.string()),
  /** Set if two people began it on the new-game sheet. `side` is then the first one's. */
  pair: v.optional(PAIR),
};

/** `timing` is the state of its clock. The clock's own code checks it, so that other games need none of that code. */
const SAVED_GAME = v.object({ ...GAME_FIELDS, timing: v.unknown() });

/** A game as it is stored and scored: plain data. `sessionOf` makes it playable. */
export type SavedGame = Readonly<v.Output<typeof SAVED_GAME>>;

/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const FINISHED_FIELDS = { ...GAME_FIELDS, finished: v.number(0, END_OF_TIME) };
export const FINISHED_GAME = v.object(FINISHED_FIELDS);

/** A game with the time of its end, in milliseconds since 1970. */
export type FinishedGame = Readonly<v.Output<typeof FINISHED_GAME>>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}

/** Only a game from the empty board against the computer belongs in the score. */
export function newSavedGame(game: Game, opponent: Opponent, side: Side, linked = false): SavedGame {
  const counts = strengthOf(opponent) !== null && game.turnCount === 0 && !isSetUp(game);
  const scoring = counts ? 'due' : 'never';
  return {
    id: newId(),
    ...textOf(game),
    undone: [],
    open: null,
    opponent,
    side,
    linked,
    scoring,
    unplayed: true,
  };
}

export function textOf(game: Game): Pick<SavedGame, 'rules' | 'start' | 'turns' | 'ending'> {
  return {
    rules: game.rules,
    start: isSetUp(game) ? makePosition(game.start, { withCount: true }) : null,
    turns: game.turns.map(makeTurn),
    ending: endingOf(game),
  };
}

/** The saved game, brought up to where the session stands. */
export function savedWith(saved: SavedGame, session: Session): SavedGame {
  const open = openMoveIn(session);
  return {
    ...saved,
    ...textOf(session.game),
    undone: session.redo.map(makeTurn),
    open: open && makeTurn({ ...open, take: null }),
  };
}

export function startOf({ rules, start }: { rules: Rules; start: string | null }): Game {
  return Game.begin(rules, start === null ? undefined : parsePosition(start));
}

/** Throws unless every turn is legal. */
export function gameOf(saved: SavedGame): Game {
  return withEnding(replayed(startOf(saved), saved.turns.map(parseTurn)), saved.ending);
}

/** Throws unless every turn is legal, the undone ones and the open one too. */
export function sessionOf(saved: SavedGame): Session {
  const game = gameOf(saved);
  const session = {
    ...beginSession(
      game,
      playersOf(saved.opponent, saved.side, saved.pair && namesBySide(saved.pair, saved.side)),
    ),
    redo: saved.undone.map(parseTurn),
  };
  replayed(game, session.redo);
  if (saved.open === null) return session;
  const { pending } = reduce(session, { type: 'play', turn: parseTurn(saved.open) });
  if (!pending) throw new Error(`${saved.open} cannot be open`);
  return { ...session, pending };
}

/** Throws unless the value is a whole game that can be played on. */
export function parseSavedGame(value: unknown): SavedGame {
  const saved = SAVED_GAME(value);
  sessionOf(saved);
  return saved;
}

/** Whether it is unfinished and something would be lost with it. */
export function isInProgress(saved: SavedGame): boolean {
  const isBlank = saved.unplayed && (!saved.linked || (saved.turns.length === 0 && saved.start === null));
  return !isBlank && !gameOf(saved).outcome;
}

/** JSON without the later rules that are standard, so that what was stored before them keeps its text and its size. */
export function storedJson(value: unknown): string {
  return JSON.stringify(value, (name, part) =>
    part === STANDARD_RULES[name as keyof Rules] && !isOneOf(FIRST_RULES, name) ? undefined : part,
  );
}
