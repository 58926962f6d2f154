import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const TICKS_PER_SECOND = 100;

export interface ServerProcess {
  readonly socketUrl: string;
  /** These two read /proc, so they need Linux. */
  cpuSeconds(): number;
  peakMegabytes(): number;
  stop(signal: NodeJS.Signals): Promise<void>;
}

/** The built command, on a free port of 127.0.0.1. */
export async function startServer(flags: readonly string[]): Promise<ServerProcess> {
  const args = ['dist/lib/cli/main.js', 'serve', '--port', '0', ...flags];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  const [line] = await Promise.race([once(child.stdout, 'data'), ended]);
  const address = /http(:\S+)/.exec(String(line));
  if (!address) throw new Error('the server did not start');
  const read = (file: string) => readFileSync(`/proc/${child.pid}/${file}`, 'utf8');
  return {
    socketUrl: `ws${address[1]}rooms`,
    cpuSeconds() {
      const [user, system] = read('stat').split(') ')[1].split(' ').slice(11, 13).map(Number);
      return (user + system) / TICKS_PER_SECOND;
    },
    peakMegabytes: () => (Number(/VmHWM:\s*(\d+)/.exec(read('status'))?.[1]) * 1024) / 1e6,
    async stop(signal) {
      child.kill(signal);
      await ended;
      process.off('exit', kill);
    },
  };
}

/** Removed when the script ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'dokuz-tas-rooms-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
