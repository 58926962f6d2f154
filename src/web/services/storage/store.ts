import { computed, signal } from '@preact/signals';
import { EMPTY_READING, makeShortestText, makeStoredText, parseStoredText } from './format.ts';
import { NOTHING_SAVED, type Saved } from './saved.ts';
import { newId } from './saved-game.ts';
import type { Settings } from './settings.ts';

export const STORAGE_KEY = 'muehle';
const DAMAGED_KEY = `${STORAGE_KEY}.damaged`;
/** For so long after a write, another tab may not have heard of it. */
const CROSSING_MS = 3000;
const MOST_STAMPS = 20;

type Change = (saved: Saved) => Saved;

export type StorageTrouble = 'blocked' | 'full' | 'damaged' | 'newer';
export type TextStorage = Pick<Storage, 'getItem' | 'setItem'>;

/** The saved state, kept in memory whatever the browser's storage does. */
export class Store {
  readonly saved = signal(NOTHING_SAVED);
  /** Apart from `saved`, so that what shows a setting is not drawn again with every turn. */
  readonly settings = computed(() => this.saved.value.settings);
  /** The latest trouble. Each kind appears here once. */
  readonly trouble = signal<StorageTrouble | null>(null);
  readonly #storage: () => TextStorage;
  readonly #told = new Set<StorageTrouble>();
  #text: string | null = null;
  #reading = EMPTY_READING;
  /** This tab's writes since it last heard from another. */
  #written: { stamp: string; time: number; change: Change }[] = [];

  /** Takes a function because merely reaching for a blocked `localStorage` throws. */
  constructor(storage: () => TextStorage) {
    this.#storage = storage;
    this.refresh();
    if (this.#reading.state === 'damaged') this.update((saved) => saved);
  }

  /** Takes in what another tab has written. */
  refresh(): void {
    try {
      const text = this.#storage().getItem(STORAGE_KEY);
      if (text === this.#text) return;
      this.#text = text;
      this.#reading = parseStoredText(text);
      if (this.#reading.state !== 'newer') this.saved.value = this.#reading.saved;
      if (this.#reading.state !== 'sound') this.#tell(this.#reading.state);
      this.#redoLostWrites();
    } catch {
      this.#tell('blocked');
    }
  }

  /** Applies a change to the latest stored value, and tells whether all of it was written. */
  update(change: Change): boolean {
    this.refresh();
    const saved = change(this.saved.peek());
    this.saved.value = saved;
    if (this.#reading.state === 'newer') return false;
    const stamp = newId();
    if (this.#write(saved, [...(this.#reading.writes ?? []), stamp].slice(-MOST_STAMPS))) {
      this.#written = [...this.#written, { stamp, time: Date.now(), change }].slice(-MOST_STAMPS);
      return true;
    }
    // Score and settings hardly grow, so they may still fit beside the games as they were last stored.
    // If not, the game in play makes room for them.
    const { game, displaced, unfiled } = this.#reading.saved;
    const fits = (game: Saved['game'], text = makeStoredText) =>
      this.#write({ ...saved, game, displaced, unfiled }, undefined, text);
    if (!fits(game) && !fits(null)) fits(null, makeShortestText);
    return false;
  }

  changeSettings(changes: Partial<Settings>): void {
    this.update((saved) => ({ ...saved, settings: { ...saved.settings, ...changes } }));
  }

  /** `localStorage` has no lock, so of two writes that cross only the later stands. The stamps tell the loser. */
  #redoLostWrites(): void {
    const { writes } = this.#reading;
    const written = this.#written.splice(0);
    const lost = written.slice(written.findLastIndex(({ stamp }) => writes?.includes(stamp)) + 1);
    for (const { time, change } of lost) if (writes && Date.now() - time < CROSSING_MS) this.update(change);
  }

  #write(saved: Saved, writes?: string[], makeText = makeStoredText): boolean {
    try {
      if (this.#reading.state === 'damaged') this.#setAside(this.#text ?? '');
      const text = makeText(saved, { ...this.#reading.fields, writes });
      this.#storage().setItem(STORAGE_KEY, text);
      this.#text = text;
      this.#reading = { ...this.#reading, saved, writes, state: 'sound' };
      return true;
    } catch (error) {
      this.#tell(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'blocked');
      return false;
    }
  }

  /** An earlier damaged value moves on to a numbered key. */
  #setAside(text: string): void {
    const storage = this.#storage();
    const earlier = storage.getItem(DAMAGED_KEY);
    if (earlier !== null && earlier !== text) {
      let number = 1;
      while ((storage.getItem(`${DAMAGED_KEY}.${number}`) ?? earlier) !== earlier) number++;
      storage.setItem(`${DAMAGED_KEY}.${number}`, earlier);
    }
    storage.setItem(DAMAGED_KEY, text);
  }

  #tell(trouble: StorageTrouble): void {
    if (this.#told.has(trouble)) return;
    this.#told.add(trouble);
    this.trouble.value = trouble;
  }
}
