import { makeLink, parseLink } from '../../notation/link.ts';
import { makeTreeCode } from '../../notation/tree/code.ts';
import type { RecordTree } from '../../notation/tree/tree.ts';
import type { Game } from '../../rules/game.ts';
import type { Move } from '../session/session.ts';

export function keptAddress(id: string): string {
  return `#/games/${encodeURIComponent(id)}`;
}

export function lessonHandoutAddress(id: string): string {
  return `#/learn/${id}?handout`;
}

export function treeAddress(tree: RecordTree): string {
  return `#/analysis?tree=${makeTreeCode(tree)}`;
}

/**
 * Always for two people, so that whoever opens it can answer and send a link back. `null` for a game that such a
 * link cannot hold, as one with too many turns.
 */
export function gameAddress(game: Game, open?: Move | null): string | null {
  const address = `#${makeLink({ game, opponent: 'human', open: open ? { ...open, take: null } : undefined })}`;
  try {
    return parseLink(address) && address;
  } catch {
    return null;
  }
}
