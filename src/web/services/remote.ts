import type { Reply } from './worker/calls.ts';
import type { WorkerApi } from './worker/worker.ts';

type Promised<Module> = {
  readonly [Name in keyof Module]: Module[Name] extends (...parameters: infer Given) => infer Value
    ? (...parameters: Given) => Promise<Awaited<Value>>
    : never;
};

/** Every function of the worker, as one that returns a promise. */
export type Engine = { readonly [Area in keyof WorkerApi]: Promised<WorkerApi[Area]> };

export function remoteOf(thread: Worker): Engine {
  const waiting = new Map<number, (reply: Reply) => void>();
  let calls = 0;
  thread.onmessage = ({ data }: MessageEvent<Reply & { id: number }>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  };
  const byName = (get: (name: string) => unknown) => new Proxy({}, { get: (_, name: string) => get(name) });
  const call = (area: string, name: string, parameters: unknown[]) =>
    new Promise((resolve, reject) => {
      waiting.set(++calls, (reply) =>
        'error' in reply ? reject(new Error(reply.error)) : resolve(reply.value),
      );
      thread.postMessage([calls, area, name, parameters]);
    });
  return byName((area) =>
    byName(
      (name) =>
        (...parameters: unknown[]) =>
          call(area, name, parameters),
    ),
  ) as Engine;
}
