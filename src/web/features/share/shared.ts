import { makeLink, parseLink } from '../../../notation/link.ts';
import { moveNumberOf } from '../../../notation/numbering.ts';
import { makeTreePgn } from '../../../notation/pgn.ts';
import { makeTreeCode } from '../../../notation/tree/code.ts';
import { type RecordTree, treeOf } from '../../../notation/tree/tree.ts';
import { makeTurn } from '../../../notation/turn.ts';
import type { Game } from '../../../rules/game.ts';
import type { Turn } from '../../../rules/vocabulary.ts';
import { withComputerNamed } from '../../game-view/record-wording.ts';
import { tagsOf } from '../../services/archive/kept-game.ts';
import type { Shareable } from '../../services/sheets.ts';
import type { Move } from '../../session/session.ts';

export function treeAddress(tree: RecordTree): string {
  return `#/analysis?tree=${makeTreeCode(tree)}`;
}

/**
 * Always for two people, so that whoever opens it can answer and send a link back. `null` for a game that such a
 * link cannot hold, as one that was resigned in a position which our rules call drawn.
 */
export function gameAddress(game: Game, open?: Move | null): string | null {
  const address = `#${makeLink({ game, opponent: 'human', open: open ? turnOf(open) : undefined })}`;
  try {
    return parseLink(address) && address;
  } catch {
    return null;
  }
}

export function addressOf(shared: Shareable): string {
  if ('tree' in shared) return treeAddress(shared.tree);
  return gameAddress(shared.game, shared.open) ?? treeAddress(treeOf(shared.game));
}

/** A mill that waits for its capture is the last move, which the reader opens as such. */
export function pgnOf(shared: Shareable, now: number): string {
  if ('tree' in shared) return makeTreePgn(shared.tree);
  const { game, open, opponent = 'human', side = 'white', finished = now } = shared;
  const pgn = makeTreePgn(
    withComputerNamed(treeOf(game, tagsOf({ opponent, side, finished })), opponent),
    game,
  );
  if (!open) return pgn;
  const next = moveNumberOf(game.start.mover, game.turnCount + 1);
  return pgn.replace(
    /\*\n$/,
    `${next.move}${next.side === 'white' ? '.' : '...'} ${makeTurn(turnOf(open))} *\n`,
  );
}

function turnOf({ from, to }: Move): Turn {
  return { from, to, take: null };
}
