import { ok } from 'node:assert';
import { makePgn } from '../../src/notation/pgn.ts';
import { Game } from '../../src/rules/game.ts';
import { seededRandom } from '../../src/rules/random.ts';
import { makeBackup } from '../../src/web/services/archive/backup.ts';
import { type KeptGame, withArchiveId } from '../../src/web/services/archive/kept-game.ts';
import { NOTHING_SAVED, withResult } from '../../src/web/services/storage/saved.ts';
import { newSavedGame } from '../../src/web/services/storage/saved-game.ts';
import { greedyTurn } from '../monkey/actions.ts';

export const LAST_END = Date.UTC(2020, 0);
const HOUR_MS = 3_600_000;
export const CLUB = ['Işıl', 'İpek', 'Ali', 'Ece', 'Can', 'Gül', 'Ömer'];

function* randomGames(count: number): Generator<Game> {
  const random = seededRandom(1);
  for (let played = 0; played < count; played++) {
    let game = Game.begin();
    while (!game.outcome) game = game.play(greedyTurn(random, game.legalTurns()));
    yield game;
  }
}

/** A backup of so many random games, all in the score. The newest are the same whatever the count. */
export function backupOf(count: number): string {
  const games: KeptGame[] = [];
  let saved = NOTHING_SAVED;
  for (const game of randomGames(count)) {
    const { unplayed: _, ...played } = newSavedGame(game, 'easy', 'white');
    ok(game.outcome);
    const ended = withResult(saved, { ...played, scoring: 'due' }, game.outcome);
    games.push(withArchiveId({ ...ended.unfiled[0], finished: LAST_END - games.length * HOUR_MS }));
    saved = { ...ended, unfiled: [] };
  }
  return makeBackup({ saved, games, deleted: [] });
}

/** One PGN of so many random games between the members of a club. */
export function clubFileOf(count: number): string {
  const nameOf = (seat: number) => CLUB[seat % CLUB.length];
  const tagsOf = (index: number) => ({
    Round: String(index),
    White: nameOf(index),
    Black: nameOf(index + 1),
  });
  return Array.from(randomGames(count), (game, index) => makePgn(game, tagsOf(index))).join('\n');
}
