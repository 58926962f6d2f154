import { newId } from '../storage/saved-game.ts';
import { hasSameTurns, type KeptGame } from './kept-game.ts';
import type { Row } from './summary.ts';

/** What the archive holds of a record that is to be added. */
export interface Held {
  /** The id of a game with its fingerprint. */
  readonly twin?: string;
  /** The game under its id, which may have been edited since it was first added. */
  readonly namesake?: KeptGame;
}

export interface Placement {
  readonly id: string;
  readonly isNew: boolean;
}

/** The id that each record is found under. A namesake whose turns were edited is another game. */
export function placementsOf(rows: readonly Row[], held: readonly Held[]): Placement[] {
  const added = new Map<string, string>();
  return rows.map(({ kept, summary: { fingerprint } }, index) => {
    const { twin, namesake } = held[index];
    const known = twin ?? (namesake && hasSameTurns(namesake, kept) ? namesake.id : added.get(fingerprint));
    if (known !== undefined) return { id: known, isNew: false };
    const id = namesake ? newId() : kept.id;
    added.set(fingerprint, id);
    return { id, isNew: true };
  });
}

export function withId({ kept, summary }: Row, id: string): Row {
  return { kept: { ...kept, id }, summary: { ...summary, id } };
}
