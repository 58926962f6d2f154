import { type Signal, signal } from '@preact/signals';
import { RoomClient, type RoomView } from '../../../room/client.ts';
import type { Seat } from '../../../room/event.ts';
import type { Refusal } from '../../../room/refusal.ts';
import { applyEvent, type Room, seatOf, sideOf } from '../../../room/room.ts';
import type { SeatRecord } from '../../../room/seat-record.ts';
import type { RelaySocket } from '../../../room/socket.ts';
import type { BySide, Finished, Match, Notice, RemoteGame, RemoteState, Wish } from './remote-game.ts';
import type { FriendStorage } from './storage.ts';

/** A game in a room of the relay. */
export class RoomGame implements RemoteGame {
  readonly state: Signal<RemoteState>;
  readonly notice = signal<Notice | null>(null);
  readonly #client: RoomClient;
  readonly #storage: FriendStorage;
  readonly #code: string;

  constructor(storage: FriendStorage, code: string, socket: RelaySocket) {
    this.#storage = storage;
    this.#code = code;
    this.#client = RoomClient.join(code, {
      socket,
      storage: storage.seats,
      name: storage.name,
      onChange: (view) => {
        this.state.value = stateOf(code, view);
        this.#markSeen();
      },
      onRefusal: (refusal) => {
        this.notice.value = refusal;
      },
    });
    this.state = signal(stateOf(code, this.#client.view));
    this.#markSeen();
  }

  refusalOf(wish: Wish): Refusal | null {
    return this.#client.refusalOf(wish);
  }

  act(wish: Wish): void {
    this.notice.value = this.#client.act(wish);
  }

  now = (): number => this.#client.now();

  catchUp(): void {
    this.#client.catchUp();
  }

  isForgotten(): boolean {
    return this.#client.view.seat !== null && !this.#storage.seats.load(this.#code);
  }

  close(): void {
    this.#client.close();
  }

  #markSeen(): void {
    const { seen, seats } = this.#storage;
    const finished = this.state.peek().match?.finished;
    if (finished?.side && seen.load(this.#code) !== finished.round && seats.load(this.#code))
      seen.save(this.#code, finished.round);
  }
}

function stateOf(code: string, view: RoomView): RemoteState {
  const { room, confirmed, seat, status, presence, trouble, undelivered } = view;
  const address = `#/room/${code}`;
  const isLive = status === 'live';
  const match = room &&
    confirmed && {
      ...matchOfRoom(room, seat),
      // A turn that waits for the network has stopped no clock.
      clock: (isLive ? room : confirmed).clock,
      finished: room.round === confirmed.round ? finishedOf(code, confirmed, seat) : null,
    };
  const delivery = {
    by: 'relay',
    code,
    isLive,
    hasFailed: status === 'failed',
    trouble,
    undelivered: undelivered.length > 0,
    present: room && presence && bySide(room, presence.seats),
    watchers: presence?.watchers ?? 0,
  } as const;
  return { match, delivery, address, invitation: address };
}

export function matchOfRoom(room: Room, seat: Seat | null): Omit<Match, 'finished'> {
  const { game, clock, round, offer, score } = room;
  return {
    game,
    clock,
    round,
    side: seat === null ? null : sideOf(room, seat),
    names: bySide(room, room.names),
    offer: offer && { kind: offer.kind, side: sideOf(room, offer.seat) },
    score: { ...bySide(room, score.wins), draws: score.draws },
  };
}

/** Every game that has ended in a stored room, as it stood at its end. */
export function finishedIn({ code, seat, events }: SeatRecord): Finished[] {
  const games: Finished[] = [];
  let room: Room | null = null;
  try {
    for (const event of events) {
      const wasOver = Boolean(room?.game.outcome);
      room = applyEvent(room, event);
      const finished = !wasOver && finishedOf(code, room, seat);
      if (finished) games.push(finished);
    }
  } catch {
    // A damaged log is fetched anew when its room is opened.
  }
  return games;
}

/** A code is given out again once its room has expired, so the id holds the time as well. */
function finishedOf(code: string, room: Room, seat: Seat | null): Finished | null {
  const id = `room-${code}-${room.round}-${room.startedAt}`;
  return room.game.outcome && { ...matchOfRoom(room, seat), id, at: room.at };
}

function bySide<Value>(room: Room, bySeat: readonly [Value, Value]): BySide<Value> {
  return { white: bySeat[seatOf(room, 'white')], black: bySeat[seatOf(room, 'black')] };
}
