import { signal } from '@preact/signals';
import * as v from 'valibot';
import { cleanName } from '../../../room/name.ts';
import type { SeatRecord, SeatStorage } from '../../../room/seat-record.ts';
import { SEAT_RECORD } from '../../../room/seat-schema.ts';
import { FRIEND_GAME_KEY } from '../../services/friend-games.ts';
import { STORAGE_KEY, type StorageTrouble } from '../../services/storage/store.ts';
import { LINK_RECORD, type LinkRecord } from './link-record.ts';

const ROOM_KEY = `${FRIEND_GAME_KEY}room.`;
const LINK_KEY = `${FRIEND_GAME_KEY}link.`;
const SEEN_KEY = `${FRIEND_GAME_KEY}seen.`;
const NAME_KEY = `${STORAGE_KEY}.name`;

type Keys = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** Seats, link games and the player's name. Each game has its own key, so tabs in different games never clash. */
export class FriendStorage {
  /** Counts this tab's writes. */
  readonly changes = signal(0);
  readonly trouble = signal<StorageTrouble | null>(null);
  readonly #storage: () => Keys;
  /** What the browser would not take lasts as long as the page. */
  readonly #unwritten = new Map<string, string>();

  /** Takes a function because merely reaching for a blocked `localStorage` throws. */
  constructor(storage: () => Keys) {
    this.#storage = storage;
  }

  readonly seats: SeatStorage & { all(): SeatRecord[] } = {
    load: (code) => this.#read(ROOM_KEY + code, SEAT_RECORD),
    save: (record) => this.#write(ROOM_KEY + record.code, record),
    remove: (code) => {
      this.#remove(ROOM_KEY + code);
      this.#remove(SEEN_KEY + code);
    },
    all: () => this.#readAll(ROOM_KEY, SEAT_RECORD),
  };

  /** For each room, the last round whose result the player has been shown. */
  readonly seen = {
    load: (code: string) => this.#read(SEEN_KEY + code, v.number()),
    save: (code: string, round: number) => this.#write(SEEN_KEY + code, round),
  };

  readonly links = {
    load: (id: string) => this.#read(LINK_KEY + id, LINK_RECORD),
    save: (record: LinkRecord) => this.#write(LINK_KEY + record.id, record),
    remove: (id: string) => this.#remove(LINK_KEY + id),
    all: () => this.#readAll(LINK_KEY, LINK_RECORD),
  };

  get name(): string {
    return cleanName(this.#read(NAME_KEY, v.string()) ?? '');
  }

  set name(name: string) {
    if (cleanName(name)) this.#write(NAME_KEY, cleanName(name));
    else this.#remove(NAME_KEY);
  }

  #read<T>(key: string, schema: v.GenericSchema<T>): T | null {
    try {
      return v.parse(schema, JSON.parse(this.#unwritten.get(key) ?? this.#storage().getItem(key) ?? ''));
    } catch {
      return null;
    }
  }

  #readAll<T>(prefix: string, schema: v.GenericSchema<T>): T[] {
    const keys = new Set([...this.#unwritten.keys(), ...this.#storedKeys()]);
    return [...keys].flatMap((key) => (key.startsWith(prefix) && this.#read(key, schema)) || []);
  }

  #storedKeys(): string[] {
    try {
      const storage = this.#storage();
      return Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
    } catch {
      return [];
    }
  }

  #write(key: string, value: unknown): void {
    const text = JSON.stringify(value);
    try {
      this.#storage().setItem(key, text);
      this.#unwritten.delete(key);
    } catch (error) {
      this.#unwritten.set(key, text);
      const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
      this.trouble.value = isFull ? 'full' : 'blocked';
    }
    this.changes.value = this.changes.peek() + 1;
  }

  #remove(key: string): void {
    this.#unwritten.delete(key);
    try {
      this.#storage().removeItem(key);
    } catch {
      // A storage that is blocked holds nothing.
    }
    this.changes.value = this.changes.peek() + 1;
  }
}
