import { computed, type Signal, signal } from '@preact/signals';
import { makeGameFields } from '../../../notation/link.ts';
import { mainGame, makeTreeCode, type RecordTree, treeOf } from '../../../notation/tree/index.ts';
import { newId } from '../../services/storage/saved-game.ts';
import type { Analysis } from './analysis.ts';

export interface Home {
  /** In My games. */
  readonly id: string;
  /** The fields of the game that was played on this page, whose turns an analysis never rewrites. */
  readonly played?: string;
}

type Write = (tree: RecordTree, id: string) => Promise<unknown>;

/** Where an analysis is kept: in My games once it has a home there, and in its address until then. */
export class Keeper {
  readonly home: Signal<Home | null>;
  /** Why it has no home, where it had one or was meant to. */
  readonly trouble = signal<'failed' | 'copy' | null>(null);
  /** The fields of its address, without the place shown. */
  readonly fields = computed(() => {
    const home = this.home.value;
    if (home) return `game=${encodeURIComponent(home.id)}`;
    const tree = this.#analysis.tree.value;
    const [game, code] = [mainGame(tree), makeTreeCode(tree)];
    return code === makeTreeCode(treeOf(game)) ? makeGameFields(game) : `tree=${code}`;
  });
  readonly #analysis: Analysis;
  readonly #write: Write;
  #written: RecordTree;
  /** Each write waits for the one before it, so that an older tree never comes last. */
  #writing: Promise<unknown> = Promise.resolve();

  constructor(analysis: Analysis, home: Home | null, write: Write) {
    this.#analysis = analysis;
    this.#write = write;
    this.#written = analysis.tree.peek();
    this.home = signal(home);
  }

  /** Writes the latest edit to its home, if it has one. */
  async follow(): Promise<void> {
    const [tree, home] = [this.#analysis.tree.peek(), this.home.peek()];
    if (!home || tree === this.#written) return;
    if (home.played && home.played !== makeGameFields(mainGame(tree))) this.#leave('copy');
    else await this.#keep(tree, home.id);
  }

  /** Gives it a home if it has none. True if it is now in My games. */
  async save(): Promise<boolean> {
    const home = this.home.peek() ?? { id: newId() };
    if (!(await this.#keep(this.#analysis.tree.peek(), home.id))) return false;
    this.trouble.value = null;
    this.home.value ??= home;
    await this.follow();
    return true;
  }

  #keep(tree: RecordTree, id: string): Promise<boolean> {
    this.#written = tree;
    const written = this.#writing
      .then(() => this.#write(tree, id))
      .then(
        () => true,
        () => {
          this.#leave('failed');
          return false;
        },
      );
    this.#writing = written;
    return written;
  }

  #leave(trouble: 'failed' | 'copy'): void {
    this.home.value = null;
    this.trouble.value = trouble;
  }
}
