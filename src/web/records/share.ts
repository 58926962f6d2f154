import { makeLink } from '../../notation/link.ts';
import { makePgn } from '../../notation/pgn.ts';
import type { Game } from '../../rules/game.ts';
import type { Side } from '../../rules/vocabulary.ts';
import type { Match } from '../play/match.ts';
import type { Texts } from '../texts/texts.ts';

/** Always for two people, so that whoever opens it can answer and send a link back. */
export function fragmentOf(game: Game): string {
  return `#${makeLink({ game, opponent: 'human' })}`;
}

export function recordOf(
  { game, opponent, side }: Match,
  { players, opponents }: Texts,
  today: Date,
): string {
  const nameOf = (player: Side) =>
    opponent === 'human' || player === side ? '?' : `${players.computer} (${opponents[opponent]})`;
  return makePgn(game, {
    Site: 'Dokuz Taş',
    Date: dateOf(today, '.'),
    White: nameOf('white'),
    Black: nameOf('black'),
  });
}

export function fileNameOf(today: Date): string {
  return `dokuz-tas-${dateOf(today, '-')}.pgn`;
}

export function dateOf(day: Date, joint: string): string {
  return [day.getFullYear(), day.getMonth() + 1, day.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join(joint);
}
