import { batch, computed, type Signal, signal } from '@preact/signals';
import { LinkError, type LinkFault, parseLink } from '../../notation/link.ts';
import { pick } from '../../rules/random.ts';
import { SIDES, type Side } from '../../rules/vocabulary.ts';
import type { Computer } from '../computer/computer.ts';
import { matchesIn, type Saved, withDisplaced, withEnding, withGame } from '../storage/saved.ts';
import type { Store } from '../storage/store.ts';
import { makeStoredMatch } from '../storage/stored-match.ts';
import { answer, type Flow, flowOf } from './flow.ts';
import {
  freshMatch,
  isComputerToMove,
  isInProgress,
  isUntouched,
  linkedMatch,
  type Match,
  newMatchId,
} from './match.ts';
import { withoutVariant } from './score.ts';
import type { GameSettings, Settings } from './settings.ts';

const textOf = (match: Match) => JSON.stringify(makeStoredMatch(match));

/** Joins the flow of play to the store and to the computer. The screen reads its signals and calls its methods. */
export class Table {
  readonly flow: Signal<Flow>;
  readonly linkFault = signal<LinkFault | null>(null);
  readonly store: Store;
  readonly computer: Computer;
  /** The game that New Game ended. It can be brought back until the new one is touched. */
  readonly #abandoned = signal<Match | null>(null);
  /** The game to offer beside this one, as far as any tab has played it. */
  readonly earlier = computed(() => {
    const abandoned = this.#abandoned.value;
    if (abandoned) return this.#stored(abandoned.id) ?? abandoned;
    const { game, displaced } = this.store.saved.value;
    const others = game && isInProgress(game) ? [...displaced, game] : displaced;
    return others.find(({ id }) => id !== this.match.id) ?? null;
  });
  #rescued: Match | null = null;
  /** Whether the game has gone further here than the store could take. */
  #unsaved = false;
  #resting = false;

  /** `ownId` names the game that this tab showed before a reload. Without it, the latest of any tab goes on. */
  constructor(store: Store, computer: Computer, ownId?: string | null) {
    this.store = store;
    this.computer = computer;
    const game = this.#stored(ownId) ?? store.saved.value.game;
    // Two tabs that open the same empty board go on to play two games.
    const resumed = game && isUntouched(game) ? { ...game, id: newMatchId() } : game;
    this.flow = signal(flowOf(resumed ?? this.#matchFromSettings(), 'opened'));
  }

  get match(): Match {
    return this.flow.value.match;
  }

  get settings(): Settings {
    return this.store.saved.value.settings;
  }

  /** Sets the computer thinking if it is to move, and drops whatever it was asked before. */
  wakeComputer(): void {
    const { game, opponent } = this.match;
    if (this.#resting || opponent === 'human' || !isComputerToMove(this.match)) this.computer.stop();
    else this.computer.think(game, opponent, (turn) => this.act((flow) => answer(flow, turn)));
  }

  /** While another screen is shown, neither a key nor the computer moves in this game. */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.wakeComputer();
  }

  act(step: (flow: Flow) => Flow): void {
    // A tab that wakes up may not have heard yet that its game has gone on elsewhere.
    if (this.#resting || this.followOtherTab()) return;
    const next = step(this.flow.value);
    if (next.match === this.match) this.flow.value = next;
    else this.#commit(next);
  }

  newGame(): void {
    batch(() => {
      if (isInProgress(this.match)) this.#abandoned.value = this.match;
      this.#commit(flowOf(this.#matchFromSettings(), 'began'));
    });
  }

  /** After a linked game, the link's opponent and rules; otherwise those of the settings. */
  rematch(): void {
    const { linked, game, opponent } = this.match;
    if (!linked) this.newGame();
    else this.#commit(flowOf({ ...freshMatch(game.rules, opponent, this.#drawSide()), linked }, 'began'));
  }

  changeSettings(changes: Partial<Settings>): void {
    this.store.update((saved) => ({ ...saved, settings: { ...saved.settings, ...changes } }));
  }

  /** A game that someone has played in keeps its opponent and rules. */
  changeGameSettings(changes: Partial<GameSettings>): void {
    this.changeSettings(changes);
    if (isUntouched(this.match)) this.newGame();
  }

  /** Only the score that is shown: that of the variant in play. */
  resetScore(): void {
    const { variant } = this.match.game.rules;
    this.store.update((saved) => ({ ...saved, score: withoutVariant(saved.score, variant) }));
  }

  /** Opens the link in a fragment, if there is one. True if it is now stored, so that a reload needs it no more. */
  openLink(fragment: string): boolean {
    try {
      const link = parseLink(fragment);
      return link !== null && this.openMatch(linkedMatch(link.game, link.opponent));
    } catch (error) {
      if (!(error instanceof LinkError)) throw error;
      this.linkFault.value = error.fault;
      return false;
    }
  }

  /** Opens a game from elsewhere and puts the present one aside. True if it is now stored. */
  openMatch(match: Match): boolean {
    const before = this.match;
    return this.#commit(flowOf(match, 'began'), (saved) =>
      isUntouched(before) ? saved : withDisplaced(saved, before),
    );
  }

  /** Changes places with the earlier game. Repeated, it goes through all of them. */
  bringBack(): void {
    const before = this.match;
    const earlier = this.earlier.value;
    if (!earlier) return;
    this.#commit(flowOf(earlier, 'began'), (saved) =>
      isInProgress(before) ? withDisplaced(saved, before, 'last') : saved,
    );
  }

  discardEarlier(): void {
    const earlier = this.earlier.value;
    this.#abandoned.value = null;
    if (earlier) this.store.update((saved) => withGame(saved, this.match, earlier));
  }

  /** After another tab wrote: follows it in the same game, and saves this one if it was written over. True if it moved. */
  followOtherTab(): boolean {
    this.store.refresh();
    const { match } = this;
    const { game } = this.store.saved.value;
    const stored = this.#stored(match.id);
    if (stored === game) this.#rescued = null;
    if (!stored && game && isInProgress(match) && match !== this.#rescued) {
      this.#rescued = match;
      this.store.update((saved) => withDisplaced(saved, match));
    }
    if (!stored || this.#unsaved || textOf(stored) === textOf(match)) return false;
    this.flow.value = flowOf(stored, 'opened');
    this.wakeComputer();
    return true;
  }

  #stored(id?: string | null): Match | undefined {
    return matchesIn(this.store.saved.value).find((match) => match.id === id);
  }

  /** Game and score go into one write, so that no reload can come between them. */
  #commit(next: Flow, alsoSave = (saved: Saved) => saved): boolean {
    const before = this.match;
    const counts = next.match.scoring === 'due' && next.match.game.outcome !== null;
    const match: Match = counts ? { ...next.match, scoring: 'done' } : next.match;
    const ends = counts || (match.id === before.id && match.game.outcome && !before.game.outcome);
    return batch(() => {
      this.flow.value = { ...next, match };
      this.linkFault.value = null;
      if (!isUntouched(match)) this.#abandoned.value = null;
      this.wakeComputer();
      this.#unsaved = !this.store.update((saved) =>
        alsoSave(withGame(ends ? withEnding(saved, match, counts) : saved, match, before)),
      );
      return !this.#unsaved;
    });
  }

  #matchFromSettings(): Match {
    const { variant, opponent, flying, drawLimit } = this.settings;
    return freshMatch({ variant, flying, drawLimit }, opponent, this.#drawSide());
  }

  #drawSide(): Side {
    const { side } = this.settings;
    return side === 'random' ? pick(Math.random, SIDES) : side;
  }
}
