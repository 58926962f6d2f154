import { canonicalSymmetry } from '../../rules/canonical.ts';
import { fromBit, generateTurns, MOST_TURNS, takeBit, toBit } from '../../rules/generator.ts';
import { ALL_POINTS } from '../../rules/points.ts';
import { mapSet } from '../../rules/symmetry.ts';
import { STANDARD_RULES, VARIANTS } from '../../rules/variants.ts';
import { opposite, type Verdict } from '../../rules/verdict.ts';
import { opponentOf, type PointSet, type Position } from '../../rules/vocabulary.ts';
import type { Kernel } from '../network/kernel.ts';
import { loadKernel } from '../network/load.ts';
import { WEIGHT_TEXT } from '../network/weights.ts';
import { makeTally, ownHand, type Tally, tallyAfter, tallyOf } from '../tally.ts';
import { type CodedPart, decodeVerdict } from './coded-part.ts';
import { parseCodedText, signatureOf } from './coded-text.ts';
import { kindOf } from './kind.ts';
import { type Odds, oddsOf } from './odds.ts';
import { type Part, partOf, STORED_PARTS } from './parts.ts';
import type { ExactValue, ExactValues } from './values.ts';

/** The verdict for the side to move, in a position that is known to be covered. */
export type LookUp = (own: PointSet, enemy: PointSet, tally: Tally) => Verdict;

const codes = new Int32Array(MOST_TURNS);

/** The best that any turn reaches. No turn of the position may end the game. */
export function verdictByTurns(stored: LookUp, own: PointSet, enemy: PointSet, tally: Tally): Verdict {
  const hand = ownHand(tally);
  const end = generateTurns(
    VARIANTS.nine,
    STANDARD_RULES,
    own,
    enemy,
    hand,
    ALL_POINTS ^ own ^ enemy,
    codes,
    0,
  );
  let worstForEnemy: Verdict = 1;
  for (let at = 0; at < end && worstForEnemy > -1; at++) {
    const taken = takeBit(codes[at]);
    const moved = own ^ fromBit(codes[at]) ^ toBit(codes[at]);
    const verdict = stored(enemy ^ taken, moved, tallyAfter(tally, hand > 0, taken !== 0));
    if (verdict < worstForEnemy) worstForEnemy = verdict;
  }
  return opposite(worstForEnemy);
}

export function oddsIn(part: Part, kernel: Kernel, own: PointSet, enemy: PointSet, tally: Tally): Odds {
  return part.source === 'odds' ? oddsOf(kernel, own, enemy, tally) : 0;
}

/** The values that come with the package. */
export class ShippedValues implements ExactValues {
  readonly #kernel: Kernel;
  readonly #coded: ReadonlyMap<Part, CodedPart>;

  /** Refuses a text that is damaged, or was coded with other weights than the kernel's. */
  constructor(text: string, kernel: Kernel) {
    const parts = parseCodedText(text, signatureOf(WEIGHT_TEXT));
    this.#kernel = kernel;
    this.#coded = new Map(STORED_PARTS.map((part, index) => [part, parts[index]]));
    // Until it is compiled, the scalar kernel is many times slower still. That is better spent now than on a question.
    for (let shift = 0; shift < 12; shift++)
      this.verdictOf(0b10101 << shift, 0xfe0000, makeTally(0, 0, 3, 7));
  }

  valueOf(position: Position): ExactValue | null {
    const { stones, mover } = position;
    const verdict = this.verdictOf(stones[mover], stones[opponentOf(mover)], tallyOf(position));
    return verdict === null ? null : { verdict };
  }

  /** `valueOf` for code that must not allocate. It runs a network once, or once a turn where the part is not stored. */
  verdictOf(own: PointSet, enemy: PointSet, tally: Tally): Verdict | null {
    const part = partOf(tally);
    if (!part) return null;
    const coded = this.#coded.get(part);
    if (!coded) return verdictByTurns(this.#stored, own, enemy, tally);
    const symmetry = canonicalSymmetry(own, enemy);
    const mine = mapSet(symmetry, own);
    const theirs = mapSet(symmetry, enemy);
    const odds = oddsIn(part, this.#kernel, mine, theirs, tally);
    return decodeVerdict(coded, mine, theirs, kindOf(mine, theirs, tally), odds);
  }

  readonly #stored: LookUp = (own, enemy, tally) => this.verdictOf(own, enemy, tally) as Verdict;
}

export async function loadShippedValues(): Promise<ShippedValues> {
  const [{ CODED_TEXT }, kernel] = await Promise.all([import('./coded-values.ts'), loadKernel()]);
  return new ShippedValues(CODED_TEXT, kernel);
}
