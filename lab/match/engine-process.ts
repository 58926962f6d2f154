import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { PlayerFailure } from './player.ts';

/** Another program, spoken to in lines. */
export class EngineProcess {
  /** Why the program no longer answers; `null` while it runs. */
  gone: string | null = null;
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private onLine: (line: string) => void = () => {};
  private onGone: () => void = () => {};

  constructor([program, ...args]: readonly string[]) {
    this.child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] });
    createInterface({ input: this.child.stdout }).on('line', (line) => this.onLine(line));
    this.child.on('error', (error) => this.end(`could not be run (${error.message})`));
    this.child.on('close', (status, signal) => this.end(`ended with ${signal ?? `status ${status}`}`));
    this.child.stdin.on('error', () => this.end('stopped reading its input'));
  }

  /** Sends the commands and collects the lines that follow, up to and with the first that matches `last`. */
  ask(commands: readonly string[], last: RegExp, patienceMs: number): Promise<string[]> {
    return new Promise((resolve, reject) => {
      if (this.gone) return reject(new PlayerFailure(this.gone));
      const lines: string[] = [];
      const silence = `gave no answer to "${commands.at(-1)}" in ${Math.round(patienceMs)} ms`;
      const timer = setTimeout(() => this.end(silence), patienceMs);
      this.onGone = () => {
        clearTimeout(timer);
        reject(new PlayerFailure(String(this.gone)));
      };
      this.onLine = (line) => {
        lines.push(line);
        if (!last.test(line)) return;
        clearTimeout(timer);
        this.onLine = () => {};
        resolve(lines);
      };
      this.child.stdin.write(`${commands.join('\n')}\n`);
    });
  }

  end(reason = 'was closed'): void {
    if (this.gone) return;
    this.gone = reason;
    this.child.stdin.end('quit\n');
    this.child.kill();
    this.onGone();
  }
}
