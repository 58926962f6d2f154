import { makeTurn } from '../../src/notation/turn.ts';
import { Game } from '../../src/rules/game.ts';
import { positionAfter, stonesLeft } from '../../src/rules/position.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';
import type { Position, Turn } from '../../src/rules/vocabulary.ts';
import type { TableSet } from '../../src/solver/catalogue.ts';
import { Oracle } from '../../src/solver/oracle.ts';
import { type Drill, goalOf } from '../../src/web/features/drills/drill.ts';
import { continuations, type Puzzle } from '../../src/web/services/puzzles/puzzle.ts';
import { bestTurns } from '../match/perfect.ts';
import { DrawLimitProver } from './draw-limit.ts';

const LIMIT = STANDARD_RULES.drawLimit;
/** The tables up to so many stones take 3.6 GB, and are held in memory. */
export const STONES_IN_MEMORY = 14;

/** What is wrong with a puzzle, or along which defences its wins are known to beat the draw limit. */
export type Finding = { readonly fault: string } | { readonly proved: 'every-defence' | 'main-line' };

export function stonesIn(position: Position): number {
  return stonesLeft(position, 'white') + stonesLeft(position, 'black');
}

export function placementsIn({ hand }: Position): number {
  return hand.white + hand.black;
}

/** Checks puzzles and drills against the exact tables. */
export class Prover {
  readonly #inMemory: Oracle;
  readonly #onDisk: Oracle;
  readonly #limit: DrawLimitProver;

  constructor(set: TableSet) {
    this.#inMemory = new Oracle(set, { inMemory: true });
    this.#onDisk = new Oracle(set);
    this.#limit = new DrawLimitProver(set, this.#inMemory);
  }

  oracleFor(position: Position): Oracle {
    return this.#fitsMemory(position) ? this.#inMemory : this.#onDisk;
  }

  /** `nodes` bounds the positions that the proof along every defence may visit. */
  checkPuzzle(puzzle: Puzzle, nodes: number): Finding {
    const verdict = puzzle.goal === 'win' ? 1 : 0;
    const { before, slip } = puzzle;
    if (this.oracleFor(before).valueOf(before).verdict <= -verdict)
      return { fault: 'the slip gave nothing away' };
    const wins: Position[] = [];
    const fault = this.#faultOfStep(puzzle, Game.begin({}, before).play(slip), verdict, wins);
    if (fault) return { fault };
    this.#limit.nodes = nodes;
    if (wins.every((win) => this.#fitsMemory(win) && this.#limit.isInTime(win)))
      return { proved: 'every-defence' };
    const isInTime = (win: Position) =>
      verdict === 1
        ? this.#mainLineIsInTime(win)
        : win.quietTurns + (this.oracleFor(win).valueOf(win).distance ?? 0) <= LIMIT;
    return wins.every(isInTime) ? { proved: 'main-line' } : { fault: 'the draw limit comes before a win' };
  }

  faultOfDrill({ endgame, start }: Drill): string | null {
    const { verdict } = this.#inMemory.valueOf(start);
    if (goalOf(endgame) === 'hold') return verdict === 0 ? null : 'it is not a draw';
    if (verdict < 1) return 'it is not a win';
    this.#limit.nodes = Infinity;
    return this.#limit.isInTime(start) ? null : 'some defence reaches the draw limit';
  }

  #fitsMemory(position: Position): boolean {
    return placementsIn(position) === 0 && stonesIn(position) <= STONES_IN_MEMORY;
  }

  /**
   * Gathers in `wins` what the draw limit could spoil: where the player wins, the position after each accepted
   * turn, and where the player saves the game, the one after each refused turn.
   */
  #faultOfStep(puzzle: Puzzle, game: Game, verdict: number, wins: Position[]): string | null {
    const { position } = game;
    const played = game.turns.slice(1);
    if (game.occurrences > 1) return 'a position repeats';
    const values = this.oracleFor(position).valueTurns(position);
    const accepted = continuations(puzzle, played);
    const keeping = values.filter((value) => value.verdict >= verdict);
    const names = (turns: Turn[]) => turns.map(makeTurn).sort().join(' ');
    const solving = names(keeping.map(({ turn }) => turn));
    if (solving !== names(accepted)) return `it is solved by [${solving}], not by [${names(accepted)}]`;
    if (keeping.some((value) => value.verdict > verdict)) return 'there is a win';
    if (keeping.length === values.length) return 'no turn fails';
    const decided = values.filter((value) => value.verdict === (verdict === 1 ? 1 : -1));
    wins.push(...decided.map(({ turn }) => positionAfter(position, turn)));
    for (const turn of accepted) {
      const [reply] = continuations(puzzle, [...played, turn]);
      const fault = reply && this.#faultOfStep(puzzle, game.play(turn).play(reply), verdict, wins);
      if (fault) return fault;
    }
    return null;
  }

  /** Follows the quickest win against the longest defence, to the end of the game. */
  #mainLineIsInTime(start: Position): boolean {
    for (let position = start; position.quietTurns < LIMIT; ) {
      const oracle = this.oracleFor(position);
      if (oracle.valueOf(position).distance === 0) return true;
      const turns = bestTurns(oracle, position).map(({ turn }) => turn);
      if (turns.length === 0) return true;
      position = positionAfter(position, turns.find((turn) => turn.take) ?? turns[0]);
    }
    return false;
  }
}
