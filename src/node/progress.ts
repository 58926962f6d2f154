import { SingleBar } from 'cli-progress';

export interface Progress {
  update(done: number, note?: string): void;
  /** Prints a line that stays. */
  log(line: string): void;
  stop(): void;
}

const MS_BETWEEN_LINES = 30_000;

/** On standard error: a bar in a terminal, and elsewhere a plain line now and then. */
export function showProgress(total: number, unit: string, done = 0): Progress {
  if (!process.stderr.isTTY) return plainProgress(total, unit);
  const bar = new SingleBar({
    format: `{bar} {value}/{total} ${unit}, {eta_formatted} left  {note}`,
    barsize: 24,
    etaBuffer: 50,
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(total, done, { note: '' });
  return {
    update: (value, note = '') => bar.update(value, { note }),
    log: (line) => console.error(`\r\x1b[K${line}`),
    stop: () => bar.stop(),
  };
}

function plainProgress(total: number, unit: string): Progress {
  let printed = performance.now();
  return {
    update(done, note = '') {
      if (performance.now() - printed < MS_BETWEEN_LINES) return;
      printed = performance.now();
      console.error(`${done}/${total} ${unit}  ${note}`);
    },
    log: (line) => console.error(line),
    stop() {},
  };
}
