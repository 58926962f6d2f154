import { Worker, type WorkerOptions } from 'node:worker_threads';

/**
 * Starts a worker thread on a module of this project: `startThread(new URL('./worker.ts', import.meta.url))`.
 * The build runs the module's compiled twin. The source runs it through tsx, whose hooks a thread does not inherit.
 */
export function startThread(source: URL, options: WorkerOptions = {}): Worker {
  if (!import.meta.url.endsWith('.ts'))
    return new Worker(new URL(source.href.replace(/\.ts$/, '.js')), options);
  const [tsx, entry] = [import.meta.resolve('tsx/esm/api'), source.href].map((url) => JSON.stringify(url));
  const script = `import(${tsx}).then(({ register }) => { register(); return import(${entry}); });`;
  return new Worker(script, { ...options, eval: true, execArgv: [] });
}
