import type { TimeControl } from '../rules/clock.ts';
import type { Rules, Side } from '../rules/vocabulary.ts';

/** 0 made the room, 1 was invited. A seat keeps its number when a rematch swaps the colours. */
export type Seat = 0 | 1;

export const OFFER_KINDS = ['draw', 'take-back', 'rematch'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export interface Setup {
  readonly rules: Rules;
  readonly control: TimeControl | null;
  /** The colour of seat 0 in the first game. */
  readonly side: Side;
}

/** What a seated player can do. */
export type Act =
  /** `lag`: the milliseconds of this turn that the page puts down to the network. */
  | { readonly kind: 'turn'; readonly turn: string; readonly lag?: number }
  | { readonly kind: 'offer'; readonly offer: OfferKind }
  | { readonly kind: 'answer'; readonly offer: OfferKind; readonly accept: boolean }
  | { readonly kind: 'resign' }
  /** That the side to move has run out of time. */
  | { readonly kind: 'claim' }
  | { readonly kind: 'name'; readonly name: string };

/** The server adds `seat` and the time `at`. By `id` a page knows its own act when it comes back. */
export type RoomEvent = { readonly id: string; readonly seat: Seat; readonly at: number } & (
  | ({ readonly kind: 'open'; readonly name: string } & Setup)
  | { readonly kind: 'seat'; readonly name: string }
  | Act
);

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}
