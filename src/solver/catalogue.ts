import { type Goal, PlacingLayout } from './placing-layout.ts';
import { SlidingLayout } from './sliding-layout.ts';
import type { TableId } from './table-file.ts';

/** Which game a set of tables solves, and where they are. One folder can hold several sets. */
export interface TableSet {
  readonly dir: string;
  readonly flying: boolean;
  /** Stones a side: nine, but for the small games that check the solver. */
  readonly stones: number;
}

function ruleName({ flying }: TableSet): string {
  return flying ? 'flying' : 'no-flying';
}

export function slidingTable(set: TableSet, mover: number, waiter: number): TableId {
  return { name: `${ruleName(set)}-${mover}v${waiter}`, bytes: new SlidingLayout(mover, waiter).size };
}

export function placingTable(set: TableSet, left: number, goal: Goal): TableId {
  const name = `${ruleName(set)}-placing-${left}-of-${2 * set.stones}-${goal}`;
  return { name, bytes: 4 * new PlacingLayout(left, set.stones).words };
}
