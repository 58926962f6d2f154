import { makeTreePgn } from '../../../notation/pgn.ts';
import { withComputerNamed } from '../../game-view/record-wording.ts';
import { type KeptGame, soundEntry } from '../../services/archive/kept-game.ts';
import { mapWithPauses } from '../../services/archive/pauses.ts';

const GAMES_AT_ONCE = 200;

/** The PGN of each sound game, in the order of the ids. */
export async function recordsOf(
  ids: readonly string[],
  read: (ids: readonly string[]) => Promise<KeptGame[]>,
): Promise<string[]> {
  const records: string[] = [];
  for (let from = 0; from < ids.length; from += GAMES_AT_ONCE) {
    const written = await mapWithPauses(await read(ids.slice(from, from + GAMES_AT_ONCE)), (kept) => {
      const entry = soundEntry(kept);
      return entry ? [makeTreePgn(withComputerNamed(entry.tree, kept.opponent), entry.game)] : [];
    });
    records.push(...written.flat());
  }
  return records;
}
