import { ALL_POINTS, count } from '../rules/points.ts';
import { mapSet } from '../rules/symmetry.ts';
import { FEWEST_STONES } from '../rules/variants.ts';
import type { PointSet } from '../rules/vocabulary.ts';
import { rowIn, rowsOf, symmetryIn } from './rows.ts';
import { choose, pack, rankOf, subsets } from './subsets.ts';

/**
 * A placing table answers one question with one bit a position: has the side that just moved reached its goal?
 * White's goal names the table. Black's is to deny it.
 */
export const GOALS = ['win', 'hold'] as const;
export type Goal = (typeof GOALS)[number];

/** The rows for one number of White's stones on the board. Each is a whole number of 32-bit words. */
export interface Section {
  readonly whiteStones: number;
  readonly firstWord: number;
  readonly rowWords: number;
  /** By Black's stones on the board: the first of their columns. */
  readonly firstColumns: readonly number[];
}

/** Where the positions with `left` placements to come lie in a table. White is the anchor. */
export class PlacingLayout {
  readonly whiteHand: number;
  readonly blackHand: number;
  readonly blackCounts: readonly number[];
  readonly sections: readonly Section[];
  readonly words: number;

  constructor(left: number, stones: number) {
    this.whiteHand = left >> 1;
    this.blackHand = left - this.whiteHand;
    this.blackCounts = countsOnBoard(this.blackHand, stones);
    let words = 0;
    this.sections = countsOnBoard(this.whiteHand, stones).map((whiteStones) => {
      const firstColumns: number[] = [];
      let columns = 0;
      for (const black of this.blackCounts) {
        firstColumns[black] = columns;
        columns += choose(24 - whiteStones, black);
      }
      const section = { whiteStones, firstWord: words, rowWords: Math.ceil(columns / 32), firstColumns };
      words += section.rowWords * rowsOf(whiteStones).anchors.length;
      return section;
    });
    this.words = words;
  }

  /** Black's stones in each column of a section, packed. */
  columns({ whiteStones }: Section): Int32Array {
    return Int32Array.from(this.blackCounts.flatMap((black) => [...subsets(24 - whiteStones, black)]));
  }

  /** Can exceed 32 bits. */
  bitOf(white: PointSet, black: PointSet): number {
    const section = this.sections[count(white) - this.sections[0].whiteStones];
    const rows = rowsOf(section.whiteStones);
    const entry = rows.entryOf(white);
    const packed = pack(ALL_POINTS ^ rows.anchors[rowIn(entry)], mapSet(symmetryIn(entry), black));
    return (
      32 * (section.firstWord + rowIn(entry) * section.rowWords) +
      section.firstColumns[count(black)] +
      rankOf(packed)
    );
  }
}

/** How many stones a side that has not lost can have on the board. */
function countsOnBoard(hand: number, stones: number): number[] {
  const fewest = Math.max(FEWEST_STONES - hand, 0);
  return Array.from({ length: stones - hand - fewest + 1 }, (_, above) => fewest + above);
}
