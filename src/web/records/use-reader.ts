import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Reading, ReadingRequest } from './reading.ts';

/** Reads in a Web Worker, since a large record takes seconds. A reading of `null` means that the worker failed. */
export function useReader(onReading: (reading: Reading | null) => void) {
  const worker = useRef<Worker | null>(null);
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => () => worker.current?.terminate(), []);

  function finish(reading: Reading | null) {
    setBusy(false);
    onReading(reading);
  }

  function request(wanted: ReadingRequest) {
    if ('input' in wanted || !worker.current) {
      // Ending the old worker also drops an answer that is no longer wanted.
      worker.current?.terminate();
      worker.current = new Worker(new URL('./reader-thread.ts', import.meta.url), { type: 'module' });
    }
    worker.current.onmessage = ({ data }: MessageEvent<Reading>) => finish(data);
    worker.current.onerror = () => finish(null);
    worker.current.postMessage(wanted);
    setBusy(true);
  }

  return { busy, request };
}
