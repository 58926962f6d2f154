import { moveNumberOf } from '../../../notation/numbering.ts';
import { makeTreePgn } from '../../../notation/pgn.ts';
import { treeOf } from '../../../notation/tree/tree.ts';
import { makeTurn } from '../../../notation/turn.ts';
import { withComputerNamed } from '../../game-view/record-wording.ts';
import { gameAddress, treeAddress } from '../../services/addresses.ts';
import { tagsOf } from '../../services/archive/kept-game.ts';
import type { Shareable } from '../../services/sheets.ts';

export function sharedAddressOf(shared: Shareable): string {
  if ('tree' in shared) return treeAddress(shared.tree);
  return gameAddress(shared.game, shared.open) ?? treeAddress(treeOf(shared.game));
}

/** A mill that waits for its capture is the last move, which the reader opens as such. */
export function pgnOf(shared: Shareable, now: number): string {
  if ('tree' in shared) return makeTreePgn(shared.tree);
  const { game, open, opponent = 'human', side = 'white', finished = now, timeControl, pair } = shared;
  const pgn = makeTreePgn(
    withComputerNamed(treeOf(game, tagsOf({ opponent, side, finished, timeControl, pair })), opponent),
    game,
  );
  if (!open) return pgn;
  const next = moveNumberOf(game.start.mover, game.turnCount + 1);
  return pgn.replace(
    /\*\n$/,
    `${next.move}${next.side === 'white' ? '.' : '...'} ${makeTurn({ ...open, take: null })} *\n`,
  );
}
