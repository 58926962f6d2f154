import { capturable, countSlides, inMills, neighbours } from '../rules/board.ts';
import { ALL_POINTS } from '../rules/points.ts';
import { mapSet } from '../rules/symmetry.ts';
import { FEWEST_STONES } from '../rules/variants.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { cellAt, undecidedCell, verdictOf } from './cell.ts';
import { BOARD, forEachMove } from './moves.ts';
import { rowIn, symmetryIn } from './rows.ts';
import { SlidingLayout } from './sliding-layout.ts';
import { pack, rankOf, unpackAll } from './subsets.ts';

// What the best capture achieves. Having none is as good as having only losing ones.
const LOSES = 0;
const DRAWS = 1;
const WINS = 2;

/** By the cell that a capture leads to. */
const GAINS = Uint8Array.from({ length: 256 }, (_, cell) => 1 - verdictOf(cell));

/** By the best capture times 64 plus the number of quiet turns. */
const SEEDS = Uint8Array.from({ length: 3 * 64 }, (_, index) => {
  const [capture, quietTurns] = [index >> 6, index & 63];
  if (capture === WINS) return cellAt(1);
  const ways = quietTurns + (capture === DRAWS ? 1 : 0);
  return ways === 0 ? cellAt(0) : undecidedCell(ways);
});

/** Fills a table with what captures and blocked positions decide, and with a count in every other cell. */
export class Seeder {
  private readonly layout: SlidingLayout;
  private readonly flying: boolean;
  private readonly columns: Int32Array;
  // One entry for each column of the row in hand.
  private readonly others: Int32Array;
  private readonly quietTurns: Int8Array;
  private readonly captures: Uint8Array;

  constructor(layout: SlidingLayout, flying: boolean) {
    this.layout = layout;
    this.flying = flying;
    this.columns = layout.columns();
    this.others = new Int32Array(layout.width);
    this.quietTurns = new Int8Array(layout.width);
    this.captures = new Uint8Array(layout.width);
  }

  /** `afterCapture` is the solved table that the anchor's captures lead to, or `null` where they end the game. */
  anchorToMove(afterCapture: Uint8Array | null): Uint8Array {
    const { anchorStones, otherStones } = this.layout;
    const next = new SlidingLayout(anchorStones, otherStones - 1);
    const flies = this.flying && anchorStones === FEWEST_STONES;
    return this.fill((anchor) => {
      this.countAnchorMoves(anchor, flies);
      forEachMove(anchor, flies, (from, to, closesMill) => {
        if (closesMill) this.anchorCloses(anchor ^ from ^ to, to, next, afterCapture);
      });
    });
  }

  /** Only where the anchor has more stones, so that it is still the anchor after losing one. */
  otherToMove(afterCapture: Uint8Array): Uint8Array {
    const next = new SlidingLayout(this.layout.anchorStones - 1, this.layout.otherStones);
    return this.fill((anchor) => this.otherMoves(anchor, next, afterCapture));
  }

  /** With equal stones, the other side's table is the anchor's with the sides exchanged. */
  exchanged(table: Uint8Array): Uint8Array {
    const { layout, others } = this;
    const twin = new Uint8Array(layout.size);
    layout.rows.anchors.forEach((anchor, row) => {
      unpackAll(ALL_POINTS ^ anchor, this.columns, layout.width, others);
      layout.readAll(table, others, anchor, twin.subarray(row * layout.width));
    });
    return twin;
  }

  private fill(examineRow: (anchor: PointSet) => void): Uint8Array {
    const { layout, captures, quietTurns } = this;
    const table = new Uint8Array(layout.size);
    layout.rows.anchors.forEach((anchor, row) => {
      unpackAll(ALL_POINTS ^ anchor, this.columns, layout.width, this.others);
      captures.fill(LOSES);
      quietTurns.fill(0);
      examineRow(anchor);
      const start = row * layout.width;
      for (let column = 0; column < captures.length; column++) {
        table[start + column] = SEEDS[(captures[column] << 6) | quietTurns[column]];
      }
    });
    return table;
  }

  private flights(): number {
    return FEWEST_STONES * (24 - this.layout.anchorStones - this.layout.otherStones);
  }

  private countAnchorMoves(anchor: PointSet, flies: boolean): void {
    const { others, quietTurns } = this;
    if (flies) quietTurns.fill(this.flights());
    else {
      for (let column = 0; column < others.length; column++) {
        quietTurns[column] = countSlides(BOARD, anchor, ALL_POINTS ^ anchor ^ others[column]);
      }
    }
  }

  private anchorCloses(
    moved: PointSet,
    to: PointSet,
    next: SlidingLayout,
    afterCapture: Uint8Array | null,
  ): void {
    const { others, quietTurns, captures } = this;
    const entry = next.rows.entryOf(moved);
    const symmetry = symmetryIn(entry);
    const free = ALL_POINTS ^ mapSet(symmetry, moved);
    const start = rowIn(entry) * next.width;
    for (let column = 0; column < others.length; column++) {
      if (others[column] & to) continue;
      quietTurns[column]--;
      let best = afterCapture ? captures[column] : WINS;
      if (afterCapture && best !== WINS) {
        const other = mapSet(symmetry, others[column]);
        const packed = pack(free, other);
        for (let prey = pack(free, capturable(BOARD, other)); prey !== 0 && best < WINS; prey &= prey - 1) {
          best |= GAINS[afterCapture[start + rankOf(packed ^ (prey & -prey))]];
        }
      }
      captures[column] = Math.min(best, WINS);
    }
  }

  /** Works backwards from each column that holds a mill to the columns whose move closes it. */
  private otherMoves(anchor: PointSet, next: SlidingLayout, afterCapture: Uint8Array): void {
    const { others, quietTurns, captures } = this;
    const flies = this.flying && this.layout.otherStones === FEWEST_STONES;
    const free = ALL_POINTS ^ anchor;
    const prey = capturable(BOARD, anchor);
    for (let column = 0; column < others.length; column++) {
      const other = others[column];
      const empty = free ^ other;
      quietTurns[column] += flies ? this.flights() : countSlides(BOARD, other, empty);
      const arrivals = inMills(BOARD, other) & (flies ? other : neighbours(BOARD, empty));
      if (arrivals === 0) continue;
      const best = bestCapture(anchor, prey, other, next, afterCapture);
      for (let rest = arrivals; rest !== 0; rest &= rest - 1) {
        const to = rest & -rest;
        for (
          let origins = flies ? empty : neighbours(BOARD, to) & empty;
          origins !== 0;
          origins &= origins - 1
        ) {
          const before = rankOf(pack(free, other ^ to ^ (origins & -origins)));
          quietTurns[before]--;
          captures[before] = Math.max(captures[before], best);
        }
      }
    }
  }
}

function bestCapture(
  anchor: PointSet,
  prey: PointSet,
  other: PointSet,
  next: SlidingLayout,
  table: Uint8Array,
): number {
  let best = LOSES;
  for (let rest = prey; rest !== 0 && best < WINS; rest &= rest - 1) {
    best |= GAINS[table[next.indexOf(anchor ^ (rest & -rest), other)]];
  }
  return Math.min(best, WINS);
}
