import { inMills } from './board.ts';
import { DokuzTasError, quote } from './error.ts';
import { has } from './points.ts';
import {
  checkPosition,
  emptyPoints,
  lineWinner,
  positionAfter,
  repetitionKey,
  startPosition,
  stonesLeft,
} from './position.ts';
import { faultOf, hasLegalTurn, illegalTurn, legalTurns } from './turns.ts';
import { boardOf, FEWEST_STONES, makeRules } from './variants.ts';
import {
  isOneOf,
  type Outcome,
  opponentOf,
  type Position,
  type Result,
  type Rules,
  SIDES,
  type Side,
  type Turn,
} from './vocabulary.ts';

const OCCURRENCES_THAT_DRAW = 3;

/** A game at one moment. It never changes: playing gives a new game, which shares its past with this one. */
export class Game {
  readonly rules: Rules;
  readonly start: Position;
  readonly position: Position;
  /** The game one turn earlier; `null` at the start. */
  readonly previous: Game | null;
  readonly lastTurn: Turn | null;
  readonly turnCount: number;
  /** How often the position has stood, this time included. */
  readonly occurrences: number;
  /** `null` while the game goes on. */
  readonly outcome: Outcome | null;
  // Handed on to the next game rather than copied, so that a long record replays in linear time.
  #seen: Map<string, number> | null;

  private constructor(
    rules: Rules,
    position: Position,
    previous: Game | null,
    turn: Turn | null,
    end?: Outcome,
  ) {
    this.rules = rules;
    this.start = previous?.start ?? position;
    this.position = position;
    this.previous = previous;
    this.lastTurn = turn;
    this.turnCount = previous ? previous.turnCount + 1 : 0;
    this.#seen = previous && position.quietTurns > 0 ? previous.#handOnSeen() : new Map();
    this.occurrences = tally(this.#seen, position);
    this.outcome = end ?? outcomeOf(rules, position, this.occurrences);
  }

  /** A new game, under the standard rules and from the empty board unless told otherwise. */
  static begin(changes: Partial<Rules> = {}, start?: Position): Game {
    const rules = makeRules(changes);
    if (start) checkPosition(rules, start);
    return new Game(rules, start ?? startPosition(rules), null, null);
  }

  get turns(): Turn[] {
    const turns: Turn[] = [];
    for (let game: Game | null = this; game?.lastTurn; game = game.previous) turns.push(game.lastTurn);
    return turns.reverse();
  }

  /** The game at every moment from its start to now: entry `n` is the game after `n` turns. */
  get history(): Game[] {
    const games: Game[] = [];
    for (let game: Game | null = this; game; game = game.previous) games.push(game);
    return games.reverse();
  }

  get result(): Result {
    if (!this.outcome) return '*';
    if (!this.outcome.winner) return '1/2-1/2';
    return this.outcome.winner === 'white' ? '1-0' : '0-1';
  }

  /** None once the game is over. */
  legalTurns(): Turn[] {
    return this.outcome ? [] : legalTurns(this.rules, this.position);
  }

  /** With `pastDraw`, a draw by repetition or by the limit does not stop the turn, as under other rules. */
  play(turn: Turn, { pastDraw = false }: { pastDraw?: boolean } = {}): Game {
    const reason = this.outcome?.reason;
    const goesOn = !reason || (pastDraw && (reason === 'repetition' || reason === 'move-limit'));
    const fault = goesOn ? faultOf(this.rules, this.position, turn) : 'game-over';
    if (fault) throw illegalTurn(fault, turn);
    const { from, to, take } = turn;
    return new Game(this.rules, positionAfter(this.position, turn), this, { from, to, take });
  }

  /** With `pastDraw`, a draw on the board does not stop it, as under other rules. */
  resign(side: Side, { pastDraw = false }: { pastDraw?: boolean } = {}): Game {
    return this.#lostBy(side, 'resigned', pastDraw);
  }

  loseOnTime(side: Side, { pastDraw = false }: { pastDraw?: boolean } = {}): Game {
    return this.#lostBy(side, 'time', pastDraw);
  }

  agreeDraw(): Game {
    return this.#endedBy({ winner: null, reason: 'agreed' });
  }

  #lostBy(side: Side, reason: Outcome['reason'], pastDraw: boolean): Game {
    if (!isOneOf(SIDES, side))
      throw new DokuzTasError('bad-side', `a side is white or black, not ${quote(side)}`);
    return this.#endedBy({ winner: opponentOf(side), reason }, pastDraw);
  }

  #endedBy(outcome: Outcome, pastDraw = false): Game {
    const drawnOnBoard = this.outcome?.winner === null && this.outcome.reason !== 'agreed';
    if (this.outcome && !(pastDraw && drawnOnBoard)) throw new DokuzTasError('game-over', 'the game is over');
    return new Game(this.rules, this.position, this.previous, this.lastTurn, outcome);
  }

  #handOnSeen(): Map<string, number> {
    const seen = this.#seen ?? this.#recount();
    this.#seen = null;
    return seen;
  }

  #recount(): Map<string, number> {
    const seen = new Map<string, number>();
    for (let game: Game | null = this; game; game = game.position.quietTurns > 0 ? game.previous : null) {
      tally(seen, game.position);
    }
    return seen;
  }
}

/** Whether the game began anywhere but on the empty board with full hands. */
export function isSetUp({ start, rules }: Game): boolean {
  return start.quietTurns > 0 || repetitionKey(start) !== repetitionKey(startPosition(rules));
}

/** Whether the last turn closed a mill. It may have taken nothing. */
export function closedMill({ rules, position, lastTurn }: Game): boolean {
  const stones = position.stones[opponentOf(position.mover)];
  return lastTurn !== null && has(inMills(boardOf(rules), stones), lastTurn.to);
}

function tally(seen: Map<string, number>, position: Position): number {
  const key = repetitionKey(position);
  const times = (seen.get(key) ?? 0) + 1;
  seen.set(key, times);
  return times;
}

function outcomeOf(rules: Rules, position: Position, occurrences: number): Outcome | null {
  const winner = lineWinner(rules, position);
  if (winner) return { winner, reason: 'line' };
  const loser = SIDES.find((side) => stonesLeft(position, side) < FEWEST_STONES);
  if (loser) return { winner: opponentOf(loser), reason: 'two-stones' };
  if (emptyPoints(position) === 0) return { winner: null, reason: 'full-board' };
  if (!hasLegalTurn(rules, position)) return { winner: opponentOf(position.mover), reason: 'blocked' };
  if (occurrences >= OCCURRENCES_THAT_DRAW) return { winner: null, reason: 'repetition' };
  if (rules.drawLimit > 0 && position.quietTurns >= rules.drawLimit)
    return { winner: null, reason: 'move-limit' };
  return null;
}
