import { createHash } from 'node:crypto';
import { makeEventId } from '../room/code.ts';
import type { RoomEvent, Seat, Setup } from '../room/event.ts';
import type { Reply, RequestOf } from '../room/messages.ts';
import { cleanName } from '../room/name.ts';
import { RoomError } from '../room/refusal.ts';
import { applyEvent, type Room } from '../room/room.ts';
import { Attendance, type Member, type Note } from './attendance.ts';
import type { RoomStore } from './store.ts';

/** An event that takes a seat is stored with the hash of its token, which no page is sent. */
type StoredEvent = RoomEvent & { readonly key?: string };

/** A room while this server has a use for it: its log in memory, and the sockets that follow it. */
export class LiveRoom {
  readonly attendance: Attendance;
  readonly #code: string;
  readonly #store: RoomStore;
  readonly #unsubscribe: () => void;
  readonly #events: RoomEvent[] = [];
  readonly #keys: string[] = [];
  #room: Room | null = null;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(code: string, store: RoomStore, onError: (error: unknown) => void) {
    this.#code = code;
    this.#store = store;
    this.attendance = new Attendance(code, (note) => {
      store.publish(code, JSON.stringify({ ...note, length: this.#events.length }));
    });
    this.#unsubscribe = store.subscribe(code, (text) => {
      this.#hear(text).catch(onError);
    });
  }

  /** Makes the room, and tells whether it now belongs to that token. Asking twice makes it once. */
  create(token: string, name: string, setup: Setup): Promise<boolean> {
    return this.#inTurn(async () => {
      const key = keyOf(token);
      if (!this.#room)
        await this.#append({ kind: 'open', ...setup, name: cleanName(name), ...this.#stamp(0), key });
      return this.#keys[0] === key;
    });
  }

  /** `admit` may throw, and is asked before anybody without a seat gets one or learns whether the room exists. */
  join(request: RequestOf<'join'>, send: Member['send'], admit: (exists: boolean) => void): Promise<void> {
    return this.#inTurn(async () => {
      const { code, token, as, name, have, last } = request;
      const key = keyOf(token);
      await this.#catchUp();
      if (!this.#keys.includes(key)) {
        admit(this.#room !== null);
        if (!this.#room) throw new RoomError('unknown-room');
        if (as !== 'visit') throw new RoomError('wrong-token');
      }
      while (this.#keys.length < 2 && !this.#keys.includes(key)) {
        await this.#append({ kind: 'seat', name: cleanName(name), ...this.#stamp(1), key });
      }
      const seat = this.#keys.includes(key) ? (this.#keys.indexOf(key) as Seat) : null;
      const presence = this.attendance.add({ send, seat, present: as !== 'peek' });
      const from = have > 0 && last !== undefined && this.#events[have - 1]?.id === last ? have : 0;
      send({ type: 'joined', code, seat, presence, from, events: this.#events.slice(from) });
    });
  }

  act({ n, id, act }: RequestOf<'act'>, send: Member['send']): Promise<void> {
    // Before the wait for its turn, which is not the player's fault.
    const arrived = Date.now();
    return this.#inTurn(async () => {
      const seat = this.attendance.seatOf(send);
      if (seat === null) throw new RoomError('no-seat');
      if (n > this.#events.length) await this.#catchUp();
      if (n === this.#events.length) {
        const clean = act.kind === 'name' ? { ...act, name: cleanName(act.name) } : act;
        if (await this.#append({ ...clean, ...this.#stamp(seat, id, arrived) })) return;
      }
      const repeated = this.#events[n]?.id === id && this.#events[n].seat === seat;
      if (!repeated) throw new RoomError('overtaken');
      send(this.#eventsFrom(n));
    });
  }

  close(): void {
    this.#unsubscribe();
  }

  async #hear(text: string): Promise<void> {
    const note: Note & { length: number } = JSON.parse(text);
    if (!this.attendance.hear(note) || note.length <= this.#events.length) return;
    await this.#inTurn(() => this.#catchUp());
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  /** Stamps never run backwards, even if the servers' clocks differ. */
  #stamp(seat: Seat, id = makeEventId(), now = Date.now()) {
    return { id, seat, at: Math.max(now, this.#room?.at ?? 0) };
  }

  /** `false` if another server was first; its events have then been read. */
  async #append(event: StoredEvent): Promise<boolean> {
    const index = this.#events.length;
    const room = applyEvent(this.#room, event);
    if (await this.#store.append(this.#code, index, JSON.stringify(event))) {
      this.#keep(event, room);
      this.attendance.tellAll(this.#eventsFrom(index));
      this.attendance.announce();
      return true;
    }
    await this.#catchUp();
    if (this.#events.length > index) return false;
    // The store has less than this copy, so the room has expired.
    this.#events.length = this.#keys.length = 0;
    this.#room = null;
    throw new RoomError('unknown-room');
  }

  async #catchUp(): Promise<void> {
    const from = this.#events.length;
    for (const record of await this.#store.read(this.#code, from)) {
      try {
        const event: StoredEvent = JSON.parse(record);
        this.#keep(event, applyEvent(this.#room, event));
      } catch {
        throw new RoomError('room-damaged');
      }
    }
    if (this.#events.length > from) this.attendance.tellAll(this.#eventsFrom(from));
  }

  #keep({ key, ...event }: StoredEvent, room: Room): void {
    if (key) this.#keys[event.seat] = key;
    this.#events.push(event);
    this.#room = room;
  }

  #eventsFrom(from: number): Reply {
    return { type: 'events', code: this.#code, from, events: this.#events.slice(from) };
  }
}

function keyOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
