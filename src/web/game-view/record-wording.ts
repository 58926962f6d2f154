import type { Opponent } from '../../notation/link.ts';
import type { RecordTree } from '../../notation/tree/tree.ts';
import { texts } from '../i18n/texts.ts';
import { opponentName } from './wording.ts';

/** The record of a game against the computer, with the computer's name in the page's language. */
export function withComputerNamed(tree: RecordTree, opponent: Opponent): RecordTree {
  const seat = ['White', 'Black'].find((seat) => tree.tags[`${seat}Type`] === 'program');
  if (!seat || opponent === 'human') return tree;
  return {
    ...tree,
    tags: { [seat]: `${texts().game.players.computer} (${opponentName(opponent)})`, ...tree.tags },
  };
}
