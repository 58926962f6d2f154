import { makeGameFields, parseGameFields } from '../../../notation/link.ts';
import { cleanName } from '../../../room/name.ts';
import { DokuzTasError } from '../../../rules/error.ts';
import type { Game } from '../../../rules/game.ts';
import { isOneOf, SIDES, type Side } from '../../../rules/vocabulary.ts';
import type { BySide, Tally } from './remote-game.ts';

/** All of a game by links, as it travels in each of them. */
export interface GameLink {
  readonly game: Game;
  /** The side of whoever opens it. */
  readonly to: Side;
  readonly names: BySide<string>;
  /** The side that offers a draw. */
  readonly offer: Side | null;
  /** Counts offers and refusals of a draw, to tell the later of two links with the same turns. */
  readonly talks: number;
  /** The games before this one. */
  readonly before: Tally;
}

/** Longer than a room's code, so that neither is taken for the other. */
export const LINK_ID = /^[0-9a-f]{10}$/;

/** Both sides find the same id, so they are in one game even if both ask for the rematch. */
export function rematchIdOf(id: string): string {
  return (Number.parseInt(id, 16) + 1).toString(16).padStart(id.length, '0').slice(-id.length);
}

/** `to` comes last, so that a link which a message has cut short is noticed. */
export function makeGameLink({ game, to, names, offer, talks, before }: GameLink): string {
  const score = [before.white, before.black, before.draws];
  const fields = [
    makeGameFields(game),
    ...SIDES.map((side) => names[side] && `${side}=${encodeURIComponent(names[side])}`),
    score.some(Boolean) && `score=${score.join('-')}`,
    offer && `draw=${offer}`,
    talks > 0 && `talks=${talks}`,
    `to=${to}`,
  ];
  return fields.filter(Boolean).join('&');
}

/** Throws a `DokuzTasError`, which for a fault in the game itself is a `LinkError`. */
export function parseGameLink(fields: URLSearchParams): GameLink {
  const [to, offer] = [fields.get('to'), fields.get('draw')];
  const talks = fields.get('talks') ?? '0';
  const score = /^(\d{1,4})-(\d{1,4})-(\d{1,4})$/.exec(fields.get('score') ?? '0-0-0');
  if (
    !isOneOf(SIDES, to) ||
    !(offer === null || isOneOf(SIDES, offer)) ||
    !/^\d{1,6}$/.test(talks) ||
    !score
  ) {
    throw new DokuzTasError('bad-link', 'the link is cut short or damaged');
  }
  const game = parseGameFields(fields);
  const [white, black, draws] = score.slice(1).map(Number);
  return {
    game,
    to,
    names: { white: cleanName(fields.get('white') ?? ''), black: cleanName(fields.get('black') ?? '') },
    offer: game.outcome ? null : offer,
    talks: Number(talks),
    before: { white, black, draws },
  };
}
