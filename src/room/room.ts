// The one fold from a room's log to its state. The server appends only the events that it accepts.

import { parseTurn } from '../notation/turn.ts';
import { type Clock, handTo, makeClock, pause, press, resume } from '../rules/clock.ts';
import { DokuzTasError } from '../rules/error.ts';
import { Game } from '../rules/game.ts';
import { opponentOf, type Side } from '../rules/vocabulary.ts';
import { type OfferKind, otherSeat, type RoomEvent, type Seat, type Setup } from './event.ts';
import { LAG_QUOTA, LOG_LIMITS } from './limits.ts';
import { cleanName } from './name.ts';
import { type Refusal, RoomError } from './refusal.ts';

type BySeat<Value> = readonly [Value, Value];

export interface Room {
  /** How many events the log has, and so the number of the next. */
  readonly length: number;
  /** The stamp of the last event. */
  readonly at: number;
  /** By seat: `''` for a player without a name, `null` while the seat is free. */
  readonly names: BySeat<string | null>;
  /** The seat that has White in this game. */
  readonly white: Seat;
  /** 1 for the first game, and one more with each rematch. */
  readonly round: number;
  readonly startedAt: number;
  readonly game: Game;
  /** It runs in the server's time. */
  readonly clock: Clock | null;
  readonly offer: { readonly kind: OfferKind; readonly seat: Seat } | null;
  readonly score: { readonly wins: BySeat<number>; readonly draws: number };
  /** Counts the changes of `game`: turns, take-backs, ends and rematches. */
  readonly version: number;
  /** Offers and changes of name since `game` last changed. */
  readonly asks: BySeat<number>;
  /** The milliseconds of lag that each seat can still be refunded. */
  readonly quota: BySeat<number>;
}

export function sideOf(room: Room, seat: Seat): Side {
  return seat === room.white ? 'white' : 'black';
}

export function seatOf(room: Room, side: Side): Seat {
  return side === 'white' ? room.white : otherSeat(room.white);
}

/** Whether a turn or an answer is due from that seat. */
export function waitsFor(room: Room, seat: Seat): boolean {
  if (room.offer?.seat === otherSeat(seat)) return true;
  return !room.game.outcome && isOpenForTurns(room) && room.game.position.mover === sideOf(room, seat);
}

/** When the side to move can be claimed to have lost: its time is up, and no refund of lag could save it. */
function deadlineOf(room: Room): number {
  return flagTimeOf(room) + room.quota[seatOf(room, room.game.position.mover)];
}

/** When that seat's claim becomes true. A player whose own time is up need not wait for lag. */
export function claimTimeOf(room: Room, seat: Seat): number {
  return room.game.position.mover === sideOf(room, seat) ? flagTimeOf(room) : deadlineOf(room);
}

export function foldRoom(events: readonly RoomEvent[]): Room | null {
  return events.reduce<Room | null>(applyEvent, null);
}

/** The room after one more event. Throws a `RoomError` for an event that may not happen. */
export function applyEvent(room: Room | null, event: RoomEvent): Room {
  if (!room) {
    if (event.kind !== 'open') throw new RoomError('unknown-room');
    return open(event, cleanName(event.name), event.at);
  }
  const ends = event.kind === 'resign' || event.kind === 'claim';
  refuseIf(room.length >= LOG_LIMITS.events && !ends, 'room-full');
  return { ...step(room, event), length: room.length + 1, at: event.at };
}

function open({ rules, control, side }: Setup, name: string, at: number): Room {
  return {
    length: 1,
    at,
    names: [name, null],
    white: side === 'white' ? 0 : 1,
    round: 1,
    startedAt: at,
    game: Game.begin(rules),
    clock: control && makeClock(control),
    offer: null,
    score: { wins: [0, 0], draws: 0 },
    version: 0,
    asks: [0, 0],
    quota: [LAG_QUOTA.first, LAG_QUOTA.first],
  };
}

function step(room: Room, event: RoomEvent): Room {
  const { seat, at } = event;
  refuseIf(room.names[seat] === null && event.kind !== 'seat', 'no-seat');
  switch (event.kind) {
    case 'seat':
      refuseIf(room.names[seat] !== null, 'no-seat');
      return { ...room, names: put(room.names, seat, cleanName(event.name)) };
    case 'name':
      return { ...countAsk(room, seat), names: put(room.names, seat, cleanName(event.name)) };
    case 'turn':
      return playTurn(room, seat, event.turn, event.lag ?? 0, at);
    case 'offer':
      return makeOffer(room, seat, event.offer, at);
    case 'answer':
      refuseIf(room.offer?.kind !== event.offer || room.offer.seat === seat, 'no-offer');
      return event.accept ? accept(room, event.offer, otherSeat(seat), at) : { ...room, offer: null };
    case 'resign':
      expectRunning(room, at);
      refuseIf(room.names[1] === null, 'no-opponent');
      return withGame(room, room.game.resign(sideOf(room, seat)), at);
    case 'claim':
      refuseIf(room.game.outcome !== null, 'game-over');
      refuseIf(at < claimTimeOf(room, seat), 'time-left');
      return withGame(room, room.game.loseOnTime(room.game.position.mover), at);
    default:
      throw new RoomError('outdated');
  }
}

function playTurn(room: Room, seat: Seat, text: string, lag: number, at: number): Room {
  const side = sideOf(room, seat);
  expectRunning(room, at);
  refuseIf(!isOpenForTurns(room), 'no-opponent');
  refuseIf(room.game.position.mover !== side, 'not-your-turn');
  const refund = Math.min(lag, room.quota[seat], at - (room.clock?.since ?? at));
  const madeAt = at - refund;
  refuseIf(madeAt >= flagTimeOf(room), 'out-of-time');
  const clock = room.clock && resume(pause(press(room.clock, side, madeAt), madeAt), at);
  const quota = put(room.quota, seat, Math.min(LAG_QUOTA.most, room.quota[seat] - refund + LAG_QUOTA.gain));
  const next = withGame({ ...room, clock, quota }, playText(room.game, text), at);
  // As over the board, a player may offer a draw and then move; the other side's turn declines it.
  const stands = room.offer?.kind === 'draw' && room.offer.seat === seat && !next.game.outcome;
  return stands ? { ...next, offer: room.offer } : next;
}

function playText(game: Game, text: string): Game {
  try {
    return game.play(parseTurn(text));
  } catch (error) {
    throw error instanceof DokuzTasError ? new RoomError('illegal-turn') : error;
  }
}

function makeOffer(room: Room, seat: Seat, kind: OfferKind, at: number): Room {
  // Two players who offer the same agree. Two take-backs are not the same: each means its own turn.
  const crosses = room.offer?.kind === kind && room.offer.seat !== seat && kind !== 'take-back';
  if (crosses) return accept(room, kind, otherSeat(seat), at);
  refuseIf(room.names[1] === null, 'no-opponent');
  if (kind === 'rematch') {
    refuseIf(!room.game.outcome, 'game-running');
    refuseIf(room.length >= LOG_LIMITS.eventsForRematch, 'room-full');
  } else expectRunning(room, at);
  if (kind === 'take-back') beforeLastTurnOf(room.game, sideOf(room, seat));
  refuseIf(room.offer !== null, 'offer-open');
  return { ...countAsk(room, seat), offer: { kind, seat } };
}

function accept(room: Room, kind: OfferKind, asker: Seat, at: number): Room {
  if (kind === 'rematch') return rematch(room, at);
  expectRunning(room, at);
  if (kind === 'draw') return withGame(room, room.game.agreeDraw(), at);
  const side = sideOf(room, asker);
  const clock = room.clock && handTo(room.clock, side, at);
  return withGame({ ...room, clock }, beforeLastTurnOf(room.game, side), at);
}

function rematch(room: Room, at: number): Room {
  const { names, score, round, version } = room;
  const side = opponentOf(sideOf(room, 0));
  const fresh = open({ rules: room.game.rules, control: room.clock?.control ?? null, side }, '', at);
  return { ...fresh, names, score, round: round + 1, version: version + 1 };
}

function beforeLastTurnOf(game: Game, side: Side): Game {
  const before = game.position.mover === side ? game.previous?.previous : game.previous;
  if (!before) throw new RoomError('nothing-to-take-back');
  return before;
}

function withGame(room: Room, game: Game, at: number): Room {
  const next: Room = { ...room, game, offer: null, version: room.version + 1, asks: [0, 0] };
  if (!game.outcome) return next;
  const { wins, draws } = room.score;
  const winner = game.outcome.winner && seatOf(room, game.outcome.winner);
  const score =
    winner === null ? { wins, draws: draws + 1 } : { wins: put(wins, winner, wins[winner] + 1), draws };
  return { ...next, score, clock: room.clock && pause(room.clock, at) };
}

/** Without a clock the host may move first and send the link afterwards. */
function isOpenForTurns(room: Room): boolean {
  return !room.clock || room.names[1] !== null;
}

function flagTimeOf({ clock }: Room): number {
  return clock?.mover && clock.since !== null
    ? clock.since + clock.left[clock.mover]
    : Number.POSITIVE_INFINITY;
}

function expectRunning(room: Room, at: number): void {
  refuseIf(room.game.outcome !== null, 'game-over');
  refuseIf(at >= deadlineOf(room), 'out-of-time');
}

/** Keeps one player from pestering the other, or filling the log. */
function countAsk(room: Room, seat: Seat): Room {
  refuseIf(room.asks[seat] >= LOG_LIMITS.asks, 'too-many-offers');
  return { ...room, asks: put(room.asks, seat, room.asks[seat] + 1) };
}

function refuseIf(condition: boolean, refusal: Refusal): void {
  if (condition) throw new RoomError(refusal);
}

function put<Value>(pair: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
