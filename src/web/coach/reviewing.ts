import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GradedTurn } from '../../coach/grade.ts';
import type { Summary } from '../../coach/review.ts';
import type { Game } from '../../rules/game.ts';
import { coach } from './coach.ts';

export type Stage = 'running' | 'stopped' | 'failed' | 'done';

/** The review of one game, as far as it has come. */
export class Reviewing {
  readonly turns = signal<readonly GradedTurn[]>([]);
  readonly summary = signal<Summary>({ accuracy: { white: null, black: null }, turningPoint: null });
  readonly stage = signal<Stage>('running');
  /** How many turns the board shows, once the reader has chosen. */
  readonly chosen = signal<number | null>(null);
  readonly #game: Game;
  #end = () => {};

  constructor(game: Game) {
    this.#game = game;
  }

  /** Goes on from the first turn that has no grade. */
  run(): void {
    if (this.turns.value.length === this.#game.turnCount) {
      this.stage.value = 'done';
      return;
    }
    this.stage.value = 'running';
    this.#end = coach.ask(
      this.#game,
      { kind: 'review', known: this.turns.value },
      {
        onFinding: ({ turn, summary }) => {
          this.summary.value = summary;
          this.turns.value = [...this.turns.value, turn];
        },
        onDone: () => (this.stage.value = 'done'),
        onFailure: () => (this.stage.value = 'failed'),
      },
    );
  }

  stop(): void {
    this.#end();
    if (this.stage.value === 'running') this.stage.value = 'stopped';
  }
}

/** The same for two games exactly if they have the same rules, start and turns. */
export function keyOf({ rules, start, turns }: Game): string {
  return JSON.stringify([rules, start, turns]);
}

let latest: { key: string; review: Reviewing } | undefined;

/** Runs for as long as the screen stays. The latest review is kept, for the screens that lead on from it. */
export function useReview(game: Game): Reviewing {
  const review = useMemo(() => {
    const key = keyOf(game);
    if (latest?.key !== key) latest = { key, review: new Reviewing(game) };
    return latest.review;
  }, [game]);
  useLayoutEffect(() => {
    review.run();
    return () => review.stop();
  }, [review]);
  return review;
}
