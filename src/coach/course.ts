import { count, has } from '../rules/points.ts';
import { positionAfter } from '../rules/position.ts';
import { closedBy, openMills, reopenedBy, type Tactic, threatsOf } from '../rules/tactics.ts';
import { legalTurns } from '../rules/turns.ts';
import {
  opponentOf,
  type PointSet,
  type Position,
  type Rules,
  type Side,
  type Turn,
} from '../rules/vocabulary.ts';
import { leadOf } from './patterns.ts';

/** A turn with the turns that are expected to follow it. */
export interface Plan {
  readonly turn: Turn;
  readonly line: readonly Turn[];
}

/** How many turns of a line still count as the reason for its first. What is done while placing shows only after it. */
export function turnsForeseen({ hand }: Position): number {
  return Math.max(10, hand.white + hand.black + 4);
}

/** Further off, a stone in a search's line is too uncertain to be promised. */
const TURNS_TO_WIN_STONE = 6;

/** What happens on the board along a plan. Its own turn has the index 0, and the answer 1. */
export class Course {
  readonly turns: readonly Turn[];
  /** Before each turn, and after the last. */
  readonly positions: readonly Position[];
  readonly #rules: Rules;
  readonly #foreseen: number;

  constructor(rules: Rules, start: Position, { turn, line }: Plan) {
    this.#rules = rules;
    this.turns = [turn, ...line];
    this.#foreseen = Math.min(this.turns.length, turnsForeseen(start));
    const positions = [start];
    for (const [index, next] of this.turns.entries()) positions.push(positionAfter(positions[index], next));
    this.positions = positions;
  }

  /** What one turn does. */
  at(index: number, tactic: Tactic): PointSet {
    return index < this.turns.length ? tactic(this.#rules, this.positions[index], this.turns[index]) : 0;
  }

  /** Whether any answer to the plan's turn does this, expected or not. */
  allows(tactic: Tactic): boolean {
    const after = this.positions[1];
    return legalTurns(this.#rules, after).some((answer) => tactic(this.#rules, after, answer));
  }

  /** The first time that a side does this, within so many turns. */
  first(side: Side, tactic: Tactic, turns = Infinity): PointSet {
    return this.#firstOf(side, (index) => (index < turns ? this.at(index, tactic) : 0));
  }

  /** The mills of a side's first forcing sequence: threats that are blocked one after the other, until one is not. */
  forcing(side: Side): PointSet {
    return this.#firstOf(side, (start) => {
      const threats: PointSet[] = [];
      for (let index = start; index + 2 < this.turns.length; index += 2) {
        const [after, answer] = [this.positions[index + 1], this.turns[index + 1]];
        if (this.turns[index].take || answer.take || !threatsOf(this.#rules, after, side)) return 0;
        threats.push(openMills(this.#rules, after, side));
        // A long sequence would mark the whole board.
        if (this.turns[index + 2].take) return threats.length > 1 ? threats[0] | threats[1] : 0;
        if (!has(threatsOf(this.#rules, after, side), answer.to)) return 0;
      }
      return 0;
    });
  }

  /** The first mill that a side opens, and closes again with its next turn. */
  reclosed(side: Side): PointSet {
    return this.#firstOf(side, (index) => {
      const back = this.turns[index + 2];
      if (!back?.take || back.to !== this.turns[index].from) return 0;
      const mill = this.at(index, reopenedBy) & this.at(index + 2, closedBy);
      return count(mill) > 1 ? mill : 0;
    });
  }

  /** The mill with which a side first gets a stone ahead, and stays ahead. */
  stoneWon(side: Side): PointSet {
    const turns = Math.min(this.turns.length, TURNS_TO_WIN_STONE);
    const gain = (index: number) => leadOf(this.positions[index], side) - leadOf(this.positions[0], side);
    let mill = 0;
    for (let index = 0; index < turns; index++) {
      mill = gain(index + 1) > 0 ? mill || this.at(index, closedBy) : 0;
    }
    const end = this.positions[turns];
    const paidBack = gain(turns) === 1 && end.mover === opponentOf(side) && threatsOf(this.#rules, end);
    return paidBack ? 0 : mill;
  }

  #firstOf(side: Side, find: (index: number) => PointSet): PointSet {
    for (let index = this.positions[0].mover === side ? 0 : 1; index < this.#foreseen; index += 2) {
      const found = find(index);
      if (found) return found;
    }
    return 0;
  }
}
