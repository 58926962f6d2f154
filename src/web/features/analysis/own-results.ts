import { parseTurn } from '../../../notation/turn.ts';
import { canonicalKey } from '../../../rules/canonical.ts';
import { rowsInForce } from '../../../rules/options.ts';
import { positionAfter } from '../../../rules/position.ts';
import { makeRules } from '../../../rules/variants.ts';
import type { Position, Result, Rules, Side } from '../../../rules/vocabulary.ts';
import { fileGames, readKept, readListing } from '../../services/archive/games.ts';
import type { KeptGame } from '../../services/archive/kept-game.ts';
import { startOf } from '../../services/storage/saved-game.ts';
import type { Store } from '../../services/storage/store.ts';

/** The player's, whichever side they had. */
export type Results = [wins: number, draws: number, losses: number];

/** By `canonicalKey`: how the games went that passed through a position of the opening, by the player's side. */
export type OwnResults = ReadonlyMap<string, Readonly<Record<Side, Results>>>;

export interface OwnGame extends Pick<KeptGame, 'rules' | 'start' | 'turns' | 'side'> {
  readonly result: Result;
}

export function isOpening({ hand }: Position): boolean {
  return hand.white + hand.black > 0;
}

/** The games in which the player had one side. Two people at one device, and imported records, name nobody. */
export async function readOwnGames(store: Store): Promise<OwnGame[]> {
  await fileGames(store).catch(() => undefined);
  const { summaries } = await readListing();
  const own = summaries.filter(({ played }) => played && (played.opponent !== 'human' || played.seated));
  const results = new Map(own.map(({ id, result }) => [id, result]));
  const games = await readKept([...results.keys()]);
  return games.map((game) => ({ ...game, result: results.get(game.id) ?? '*' }));
}

/** Of the finished games under these rules, whatever their move limit. */
export function ownResultsOf(games: readonly OwnGame[], rules: Rules): OwnResults {
  const results = new Map<string, Record<Side, Results>>();
  for (const game of games) {
    const column = (game.side === 'white' ? ['1-0', '1/2-1/2', '0-1'] : ['0-1', '1/2-1/2', '1-0']).indexOf(
      game.result,
    );
    for (const key of column < 0 ? [] : openingKeysOf(game, rules)) {
      const bySide = results.get(key) ?? { white: [0, 0, 0], black: [0, 0, 0] };
      bySide[game.side][column]++;
      results.set(key, bySide);
    }
  }
  return results;
}

/** None for a game under other rules, or a damaged one. */
function openingKeysOf(game: OwnGame, rules: Rules): Set<string> {
  try {
    const own = makeRules(game.rules);
    if (rowsInForce(rules).some(([name]) => name !== 'drawLimit' && own[name] !== rules[name]))
      return new Set();
    let { position } = startOf(game);
    const keys = new Set([canonicalKey(position)]);
    for (const turn of game.turns) {
      if (!isOpening(position)) break;
      position = positionAfter(position, parseTurn(turn));
      keys.add(canonicalKey(position));
    }
    return keys;
  } catch {
    return new Set();
  }
}

/** With both sides together; `null` if no game reached the position. */
export function resultsAt(results: OwnResults | null, key: string): Results | null {
  const bySide = results?.get(key);
  return bySide ? (bySide.white.map((games, column) => games + bySide.black[column]) as Results) : null;
}
