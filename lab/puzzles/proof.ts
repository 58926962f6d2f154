import { makeTurn } from '../../src/notation/turn.ts';
import { count } from '../../src/rules/points.ts';
import { positionAfter } from '../../src/rules/position.ts';
import { legalTurns } from '../../src/rules/turns.ts';
import { FEWEST_STONES, STANDARD_RULES } from '../../src/rules/variants.ts';
import { opponentOf, type Position, type Side, type Turn } from '../../src/rules/vocabulary.ts';
import { slidingTable, type TableSet } from '../../src/solver/catalogue.ts';
import { distanceOf } from '../../src/solver/cell.ts';
import { Oracle } from '../../src/solver/oracle.ts';
import { withTable } from '../../src/solver/table-file.ts';
import { type Drill, goalOf } from '../../src/web/drills/drill.ts';
import { continuations, type Puzzle } from '../../src/web/puzzles/puzzle.ts';
import { bestTurns } from '../match/perfect.ts';

const LIMIT = STANDARD_RULES.drawLimit;

/** Checks puzzles and drills against the exact tables. A check names what is wrong, or gives `null`. */
export class Prover {
  readonly oracle: Oracle;
  readonly #set: TableSet;
  readonly #shortTables = new Map<string, boolean>();

  constructor(set: TableSet) {
    this.#set = set;
    this.oracle = new Oracle(set);
  }

  faultOfPuzzle(puzzle: Puzzle): string | null {
    const verdict = puzzle.goal === 'win' ? 1 : 0;
    if (this.oracle.valueOf(puzzle.before).verdict <= -verdict) return 'the slip gave nothing away';
    return this.#faultOfStep(puzzle, positionAfter(puzzle.before, puzzle.slip), [], verdict);
  }

  faultOfDrill({ endgame, start }: Drill): string | null {
    const { verdict } = this.oracle.valueOf(start);
    if (goalOf(endgame) === 'hold') return verdict === 0 ? null : 'it is not a draw';
    if (verdict < 1) return 'it is not a win';
    return this.#winsInTime(start, start.mover, new Map()) ? null : 'some defence reaches the draw limit';
  }

  #faultOfStep(puzzle: Puzzle, position: Position, played: Turn[], verdict: number): string | null {
    const values = this.oracle.valueTurns(position);
    const accepted = continuations(puzzle, played);
    const keeping = values.filter((value) => value.verdict >= verdict);
    const names = (turns: Turn[]) => turns.map(makeTurn).sort().join(' ');
    const solving = names(keeping.map(({ turn }) => turn));
    if (solving !== names(accepted)) return `it is solved by [${solving}], not by [${names(accepted)}]`;
    if (keeping.some((value) => value.verdict > verdict)) return 'there is a win';
    if (keeping.length === values.length) return 'no turn fails';
    if (verdict === 0 && values.some(({ distance }) => position.quietTurns + (distance ?? 0) > LIMIT)) {
      return 'the draw limit saves a losing turn';
    }
    for (const turn of accepted) {
      const after = positionAfter(position, turn);
      const [reply] = continuations(puzzle, [...played, turn]);
      const fault = reply
        ? this.#faultOfStep(puzzle, positionAfter(after, reply), [...played, turn, reply], verdict)
        : verdict === 1 && !this.#mainLineIsInTime(after) && `${makeTurn(turn)} wins too slowly`;
      if (fault) return fault;
    }
    return null;
  }

  /** Follows the quickest win against the longest defence, to the end of the game. */
  #mainLineIsInTime(start: Position): boolean {
    for (let position = start; position.quietTurns < LIMIT; ) {
      const turns = bestTurns(this.oracle, position).map(({ turn }) => turn);
      if (turns.length === 0) return true;
      position = positionAfter(position, turns.find((turn) => turn.take) ?? turns[0]);
    }
    return false;
  }

  /**
   * Tries every defence against the quickest wins. The distance falls with every turn until a capture, so
   * no position repeats, and the limit holds if no distance on the way is above it.
   */
  #winsInTime(position: Position, winner: Side, known: Map<string, boolean>): boolean {
    const { distance } = this.oracle.valueOf(position);
    if (distance === 0) return true;
    if (distance === null || distance > LIMIT) return false;
    const { stones, mover } = position;
    if (this.#areShort(count(stones[winner]), count(stones[opponentOf(winner)]))) return true;
    const key = `${stones.white} ${stones.black} ${mover}`;
    const wins = (turn: Turn) => this.#winsInTime(positionAfter(position, turn), winner, known);
    const result =
      known.get(key) ??
      (mover === winner
        ? bestTurns(this.oracle, position).some(({ turn }) => wins(turn))
        : legalTurns(this.oracle.rules, position).every(wins));
    known.set(key, result);
    return result;
  }

  /** Whether no position with at most so many stones has a distance above the limit. */
  #areShort(one: number, other: number): boolean {
    if (Math.min(one, other) < FEWEST_STONES) return true;
    const key = `${one}v${other}`;
    const isShort = (mover: number, waiter: number) =>
      withTable(this.#set.dir, slidingTable(this.#set, mover, waiter), (file) =>
        file.readAll().every((cell) => distanceOf(cell) <= LIMIT),
      );
    const short =
      this.#shortTables.get(key) ??
      (this.#areShort(one - 1, other) &&
        this.#areShort(one, other - 1) &&
        isShort(one, other) &&
        isShort(other, one));
    this.#shortTables.set(key, short);
    return short;
  }
}
