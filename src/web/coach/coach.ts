import type { Game } from '../../rules/game.ts';
import type { EngineWorker } from '../computer/computer.ts';
import { spawnWorker } from '../computer/spawn.ts';
import type { CoachMessage, Findings, Reply, Task } from './requests.ts';

interface Listener<Kind extends Task['kind']> {
  onFinding(finding: Findings[Kind]): void;
  onDone?(): void;
  onFailure(): void;
}

/** A worker can die without a word. This leaves time to fetch the network over a slow line. */
const PATIENCE_MS = 45_000;

/** The page's side of the coach. It has a worker of its own, so that it never holds up the computer's turn. */
export class Coach {
  readonly #spawn: () => EngineWorker;
  #worker: EngineWorker | null = null;
  #latest = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(spawn: () => EngineWorker) {
    this.#spawn = spawn;
  }

  /** Ends whatever was asked before, and returns the way to end this. */
  ask<Asked extends Task>(game: Game, task: Asked, listener: Listener<Asked['kind']>): () => void {
    const id = ++this.#latest;
    const { rules, start, turns } = game;
    const fail = () => {
      this.#worker?.terminate();
      this.#worker = null;
      if (this.#finish(id)) listener.onFailure();
    };
    const wait = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(fail, PATIENCE_MS);
    };
    wait();
    try {
      this.#worker ??= this.#spawn();
      this.#worker.onerror = fail;
      this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.id !== this.#latest) return;
        wait();
        if (data.finding) listener.onFinding(data.finding as Findings[Asked['kind']]);
        else if (this.#finish(id)) listener.onDone?.();
      };
      this.#send({ id, rules, start, turns, task });
    } catch {
      fail();
    }
    return () => this.#finish(id) && this.#send({ id: this.#latest, task: null });
  }

  /** True if the request was still open. */
  #finish(id: number): boolean {
    if (id !== this.#latest) return false;
    clearTimeout(this.#timer);
    this.#latest++;
    return true;
  }

  #send(message: CoachMessage): void {
    this.#worker?.postMessage(message);
  }
}

// The computer's script, since a second one would carry the engine and the network's weights again.
export const coach = new Coach(spawnWorker);
