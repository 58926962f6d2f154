import type { Game } from '../rules/game.ts';
import { makeRules } from '../rules/variants.ts';
import type { Rules } from '../rules/vocabulary.ts';
import { linesOf } from './reader/decode.ts';
import { draftOf } from './reader/draft.ts';
import { NO_GAME, type RecordNote, replay } from './reader/replay.ts';
import { scan } from './reader/scan.ts';
import { sectionsOf } from './reader/sections.ts';
import { flattenTables } from './reader/table.ts';
import { RecordError } from './record-error.ts';
import type { Tags } from './tags.ts';
import { pathOf, type RecordTree, setComment, treeOf } from './tree/index.ts';

export type { RecordNote };

export interface Comment {
  /** How many turns stand before it. */
  readonly afterTurn: number;
  readonly text: string;
}

export interface GameRecord {
  readonly tree: RecordTree;
  readonly game: Game;
  readonly tags: Tags;
  readonly comments: readonly Comment[];
  readonly notes: readonly RecordNote[];
}

/** A game that has been found in a text, but not played through yet. */
export interface FoundRecord {
  readonly tags: Tags;
  readonly turnCount: number;
  /** Throws a `RecordError`. `defaults` are the rules for whatever the record does not name. */
  read(defaults?: Partial<Rules>): GameRecord;
}

/** Every game in a text or a file, whatever its format: at least one. Throws a `RecordError` at the first fault. */
export function parseRecords(input: string | Uint8Array, defaults: Partial<Rules> = {}): GameRecord[] {
  return findRecords(input).map((found) => found.read(defaults));
}

/** Like `parseRecords`, but one bad game does not hide the others, and only the games that are wanted cost time. */
export function findRecords(input: string | Uint8Array): FoundRecord[] {
  const lines = flattenTables(linesOf(input));
  const found: FoundRecord[] = [];
  for (const section of sectionsOf(scan(lines))) {
    const draft = draftOf(section, lines);
    if (!draft) continue;
    const tags = Object.fromEntries(
      draft.tags.map(({ name, value }) => [name[0].toUpperCase() + name.slice(1), value]),
    );
    found.push({
      tags,
      turnCount: draft.turns.length,
      read(defaults) {
        const { game, notes } = replay(draft, makeRules(defaults));
        const path = pathOf(game);
        const named = Object.fromEntries(Object.entries(tags).filter(([name]) => /^[a-z]/i.test(name)));
        const tree = draft.comments.reduce(
          (before, { afterTurn, text }) => setComment(before, path.slice(0, afterTurn), text),
          treeOf(game, named),
        );
        return { tree, game, notes, tags, comments: draft.comments };
      },
    });
  }
  if (found.length === 0) throw new RecordError(NO_GAME);
  return found;
}
