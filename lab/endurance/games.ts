import { Game } from '../../src/rules/game.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { makeBackup } from '../../src/web/archive/backup.ts';
import { withArchiveId } from '../../src/web/archive/entry.ts';
import { freshMatch } from '../../src/web/play/match.ts';
import { NOTHING_SAVED, withEnding } from '../../src/web/storage/saved.ts';
import type { FinishedGame } from '../../src/web/storage/stored-match.ts';
import { greedyTurn } from '../monkey/actions.ts';

export const LAST_END = Date.UTC(2020, 0);
const HOUR_MS = 3_600_000;

/** A backup of so many random games, all in the score. The newest are the same whatever the count. */
export function backupOf(count: number): string {
  const random = seededRandom(1);
  const games: FinishedGame[] = [];
  let saved = NOTHING_SAVED;
  while (games.length < count) {
    let game = Game.begin();
    while (!game.outcome) game = game.play(greedyTurn(random, game.legalTurns()));
    const ended = withEnding(saved, { ...freshMatch(game.rules, 'easy', 'white'), game }, true);
    games.push(withArchiveId({ ...ended.unfiled[0], finished: LAST_END - games.length * HOUR_MS }));
    saved = { ...ended, unfiled: [] };
  }
  return makeBackup({ saved, games, deleted: [] });
}
