import { canonicalKey } from '../../src/rules/canonical.ts';
import { positionAfter, startPosition } from '../../src/rules/position.ts';
import { STANDARD_RULES } from '../../src/rules/variants.ts';
import { gameOf, type Trap } from '../../src/web/features/drills/trap.ts';

export const TRAP_COUNT = 20;

function keyAfter(trap: Trap, turns: number): string {
  const opening = [...trap.opening, ...trap.line].slice(0, turns);
  return canonicalKey(gameOf({ ...trap, opening }).position);
}

/** The turns after the error, as if they stood alone on the board. */
function shapeOfWin({ line }: Trap): string {
  const placements = line.slice(1).map((turn) => ({ ...turn, take: null }));
  return canonicalKey(placements.reduce(positionAfter, startPosition(STANDARD_RULES)));
}

/** Each trait of a trap, and how many traps may share it. */
const TRAITS: readonly (readonly [(trap: Trap) => unknown, most: number])[] = [
  [({ opening }) => opening.length % 2, TRAP_COUNT / 2],
  [({ opening }) => opening.length, 5],
  [({ wins }) => wins.length, 9],
  [shapeOfWin, 2],
  [(trap) => keyAfter(trap, 3), 3],
  [(trap) => keyAfter(trap, Math.min(trap.opening.length, 5)), 1],
  [(trap) => keyAfter(trap, trap.opening.length), 1],
  [(trap) => keyAfter(trap, trap.opening.length + 1), 1],
  [(trap) => keyAfter(trap, trap.opening.length + trap.line.length - 1), 1],
];

/** The first traps that differ enough from those before them, with the shortest wins in front. */
export function chooseTraps<Found extends Trap>(found: readonly Found[]): Found[] {
  const chosen: Found[] = [];
  const sharing = (trait: (trap: Trap) => unknown, trap: Trap) =>
    chosen.filter((other) => trait(other) === trait(trap)).length;
  for (const trap of found) {
    if (TRAITS.every(([trait, most]) => sharing(trait, trap) < most)) chosen.push(trap);
  }
  return chosen.sort(
    (one, other) => one.wins.length - other.wins.length || one.opening.length - other.opening.length,
  );
}
