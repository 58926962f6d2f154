import { fromBit, generateTurns, MOST_TURNS, takeBit, toBit } from '../../src/rules/generator.ts';
import { ALL_POINTS, count } from '../../src/rules/points.ts';
import { FEWEST_STONES, STANDARD_RULES, VARIANTS } from '../../src/rules/variants.ts';
import { opponentOf, type PointSet, type Position } from '../../src/rules/vocabulary.ts';
import { slidingTable, type TableSet } from '../../src/solver/catalogue.ts';
import { distanceOf, verdictOf } from '../../src/solver/cell.ts';
import type { Oracle } from '../../src/solver/oracle.ts';
import { SlidingLayout } from '../../src/solver/sliding-layout.ts';
import { withTable } from '../../src/solver/table-file.ts';

const LIMIT = STANDARD_RULES.drawLimit;

/** The position after a turn, seen by the side that is then to move. */
interface Child {
  readonly own: PointSet;
  readonly enemy: PointSet;
  readonly takes: boolean;
}

/**
 * Proves that a win of the tables, which know no draw limit, comes in time along every defence.
 * The winner takes a quickest way to the next capture, so the distance falls with every turn and no position
 * repeats. The limit then holds if every distance on the way is below it.
 */
export class DrawLimitProver {
  readonly #set: TableSet;
  readonly #oracle: Oracle;
  readonly #proved: { layout: SlidingLayout; bits: Uint8Array }[] = [];
  readonly #short: boolean[] = [];
  readonly #codes = new Int32Array(MOST_TURNS);
  /** The positions that may still be visited. Once they are spent, nothing more is proved. */
  nodes = 0;

  constructor(set: TableSet, oracle: Oracle) {
    this.#set = set;
    this.#oracle = oracle;
  }

  /** For a position after placing that one side wins. `false` says only that no proof was found. */
  isInTime({ stones, mover, quietTurns }: Position): boolean {
    return this.#prove(stones[mover], stones[opponentOf(mover)], LIMIT - quietTurns);
  }

  #prove(own: PointSet, enemy: PointSet, below: number): boolean {
    if (count(own) < FEWEST_STONES) return true;
    const cell = this.#oracle.cellOf(own, enemy);
    const distance = distanceOf(cell);
    if (verdictOf(cell) === 0 || distance >= below) return false;
    const wins = verdictOf(cell) > 0;
    if (wins ? this.#isShort(count(own), count(enemy)) : this.#isShort(count(enemy), count(own))) return true;
    const [bits, at, bit] = this.#markOf(own, enemy);
    if (bits[at] & bit) return true;
    if (--this.nodes < 0) return false;
    const follows = (child: Child) => this.#prove(child.own, child.enemy, child.takes ? LIMIT : distance);
    const children = this.#childrenOf(own, enemy);
    const isProved = wins ? this.#winningAmong(children, distance).some(follows) : children.every(follows);
    if (isProved) bits[at] |= bit;
    return isProved;
  }

  /** The quickest wins, those with the least left to prove first. */
  #winningAmong(children: Child[], distance: number): Child[] {
    const ranked: { child: Child; work: number }[] = [];
    for (const child of children) {
      if (count(child.own) < FEWEST_STONES) return [child];
      const cell = this.#oracle.cellOf(child.own, child.enemy);
      if (verdictOf(cell) >= 0 || distanceOf(cell) >= (child.takes ? LIMIT : distance)) continue;
      const [bits, at, bit] = this.#markOf(child.own, child.enemy);
      if (bits[at] & bit) return [child];
      ranked.push({ child, work: distanceOf(cell) });
    }
    return ranked.sort((a, b) => a.work - b.work).map(({ child }) => child);
  }

  #childrenOf(own: PointSet, enemy: PointSet): Child[] {
    const empty = ALL_POINTS ^ own ^ enemy;
    const end = generateTurns(VARIANTS.nine, this.#oracle.rules, own, enemy, 0, empty, this.#codes, 0);
    const children: Child[] = [];
    for (let at = 0; at < end; at++) {
      const code = this.#codes[at];
      const taken = takeBit(code);
      children.push({ own: enemy ^ taken, enemy: own ^ fromBit(code) ^ toBit(code), takes: taken !== 0 });
    }
    return children;
  }

  #markOf(own: PointSet, enemy: PointSet): [bits: Uint8Array, at: number, bit: number] {
    const table = 16 * count(own) + count(enemy);
    if (!this.#proved[table]) {
      const layout = new SlidingLayout(count(own), count(enemy));
      this.#proved[table] = { layout, bits: new Uint8Array(Math.ceil(layout.size / 8)) };
    }
    const { layout, bits } = this.#proved[table];
    const index = layout.indexOfPosition(own, enemy);
    return [bits, Math.floor(index / 8), 1 << (index % 8)];
  }

  /** Whether every win of so many stones against so many, and of fewer, has a distance below the limit. */
  #isShort(winner: number, loser: number): boolean {
    if (Math.min(winner, loser) < FEWEST_STONES) return true;
    this.#short[16 * winner + loser] ??=
      this.#isShort(winner - 1, loser) &&
      this.#isShort(winner, loser - 1) &&
      this.#hasNoLong(winner, loser, 1) &&
      this.#hasNoLong(loser, winner, -1);
    return this.#short[16 * winner + loser];
  }

  #hasNoLong(mover: number, waiter: number, verdict: number): boolean {
    const cells = withTable(this.#set.dir, slidingTable(this.#set, mover, waiter), (file) => file.readAll());
    for (let at = 0; at < cells.length; at++) {
      if (distanceOf(cells[at]) >= LIMIT && verdictOf(cells[at]) === verdict) return false;
    }
    return true;
  }
}
