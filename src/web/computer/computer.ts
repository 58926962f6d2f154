import { signal } from '@preact/signals';
import type { Game } from '../../rules/game.ts';
import { faultOf } from '../../rules/turns.ts';
import type { Level, Turn } from '../../rules/vocabulary.ts';
import type { Answer, Question } from './question.ts';

export type EngineWorker = Pick<Worker, 'postMessage' | 'terminate' | 'onmessage' | 'onerror'>;

/** Time for the player's own stone to land, and for a capture to fade, before the answer moves. */
const PAUSE_MS = 550;
const PAUSE_AFTER_CAPTURE_MS = 750;
/** A worker can die without a word. Each further try gets longer, in case the line is merely slow. */
const OVERRUN_MS = 6000;
const START_MS = 50;
const RETRY_MS = 250;
const LONGEST_RETRY_MS = 5000;
const FAILURES_WORTH_TELLING = 3;

/** The page's side of the engine. It answers one question at a time, however many workers that takes. */
export class Computer {
  readonly failing = signal(false);
  readonly #spawn: () => EngineWorker;
  #worker: EngineWorker | null = null;
  #searching = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => EngineWorker) {
    this.#spawn = spawn;
  }

  /** Calls back with a legal turn, unless it is asked again or stopped first. */
  think(game: Game, level: Level, onTurn: (turn: Turn) => void): void {
    this.stop();
    const { rules, start, turns, position, lastTurn } = game;
    const question = { rules, start, turns, level, seed: Math.floor(Math.random() * 2 ** 31) };
    const earliest = performance.now() + (lastTurn?.take ? PAUSE_AFTER_CAPTURE_MS : PAUSE_MS);
    const attempt = (failures: number) => {
      this.#ask(question, OVERRUN_MS * (failures + 1), (turn) => {
        if (turn && !faultOf(rules, position, turn)) {
          this.failing.value = false;
          this.#after(earliest - performance.now(), () => onTurn(turn));
        } else {
          this.#dismiss();
          this.failing.value = failures + 1 >= FAILURES_WORTH_TELLING;
          this.#after(Math.min(RETRY_MS * 2 ** failures, LONGEST_RETRY_MS), () => attempt(failures + 1));
        }
      });
    };
    // Starting a worker is slow, and the player's own stone is to be drawn first.
    if (this.#worker) attempt(0);
    else this.#after(START_MS, () => attempt(0));
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.failing.value = false;
    // A searching worker hears no message, so the only way to stop it is to end it.
    if (this.#searching) this.#dismiss();
  }

  #ask(question: Question, patience: number, onAnswer: (answer: Answer) => void): void {
    this.#searching = true;
    this.#after(patience, () => onAnswer(null));
    try {
      this.#worker ??= this.#spawn();
      this.#worker.onerror = () => (this.#searching ? onAnswer(null) : this.#dismiss());
      this.#worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (!this.#searching) return;
        this.#searching = false;
        onAnswer(data);
      };
      this.#worker.postMessage(question);
    } catch {
      onAnswer(null);
    }
  }

  #dismiss(): void {
    this.#searching = false;
    if (!this.#worker) return;
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
    this.#worker = null;
  }

  #after(delay: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, Math.max(0, delay));
  }
}
