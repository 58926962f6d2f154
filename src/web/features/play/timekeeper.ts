import { flagged, type TimeControl, timeLeft } from '../../../rules/clock.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import type { Store } from '../../services/storage/store.ts';
import type { Action } from '../../session/reduce.ts';
import type { GameInPlay } from './game-in-play.ts';
import { readTiming, type Timing, timingAfterCrash, timingInSight, timingOutOfSight } from './timing.ts';

/** Runs the clock of one game in play while that game is in sight, and ends the game when a side's time is up. */
export class Timekeeper {
  readonly id: string;
  readonly #play: GameInPlay;
  readonly #store: Store;
  readonly #control: TimeControl;
  #unsubscribe: (() => void)[] | null = null;
  #alarm: ReturnType<typeof setTimeout> | undefined;

  constructor(play: GameInPlay, store: Store, control: TimeControl) {
    this.id = play.saved.peek().id;
    this.#play = play;
    this.#store = store;
    this.#control = control;
  }

  get timing(): Timing {
    return readTiming(this.#play.saved.value.timing, this.#control);
  }

  /** A turn that comes after the time is up is too late, even if the alarm is later still. */
  readonly dispatch = (action: Action): void => {
    this.#update();
    this.#play.dispatch(action);
  };

  setPaused(paused: boolean): void {
    this.#update((timing) => ({ ...timing, paused }));
  }

  show(): void {
    if (this.#unsubscribe) return;
    // Not at once: the game in play may be in the middle of a change.
    const follow = () => queueMicrotask(() => this.#update());
    this.#unsubscribe = [this.#play.session.subscribe(follow), this.#play.saved.subscribe(follow)];
    this.#update((timing) => timingAfterCrash(timing, Date.now()));
  }

  hide(): void {
    if (!this.#unsubscribe) return;
    this.#update();
    for (const stop of this.#unsubscribe) stop();
    this.#unsubscribe = null;
    clearTimeout(this.#alarm);
    const now = Date.now();
    if (this.#isInPlay()) {
      if (!this.#play.session.peek().game.outcome) this.#keep(timingOutOfSight(this.timing, now));
      this.#play.flush();
      return;
    }
    // Another game has taken the board, and this one is only in the store.
    const stopped = (game: SavedGame) =>
      game.id === this.id
        ? { ...game, timing: timingOutOfSight(readTiming(game.timing, this.#control), now) }
        : game;
    this.#store.update((saved) => ({ ...saved, displaced: saved.displaced.map(stopped) }));
  }

  #update(change = (timing: Timing) => timing): void {
    if (!this.#unsubscribe || !this.#isInPlay()) return;
    clearTimeout(this.#alarm);
    this.#play.followOtherTab();
    const [session, now] = [this.#play.session.peek(), Date.now()];
    const timing = timingInSight(change(this.timing), session, now);
    this.#keep(timing);
    const { clock } = timing;
    const loser = flagged(clock, now);
    if (loser && !session.game.outcome) this.#play.dispatch({ type: 'end', ending: `${loser}-time` });
    else if (clock.mover && clock.since !== null)
      this.#alarm = setTimeout(() => this.#update(), timeLeft(clock, clock.mover, now));
  }

  #keep(timing: Timing): void {
    if (JSON.stringify(timing) !== JSON.stringify(this.timing)) this.#play.keepTiming(timing);
  }

  #isInPlay(): boolean {
    return this.#play.saved.peek().id === this.id;
  }
}
