import { expose } from 'comlink';
import { chooseTurn } from './computer.ts';

type Functions = Record<string, (...parameters: never[]) => unknown>;

/** A module's functions, which fetch the module when one of them is first called. */
function onDemand<Module extends Functions>(load: () => Promise<Module>): Module {
  return new Proxy({} as Module, {
    get:
      (_, name: string) =>
      async (...parameters: never[]) =>
        (await load())[name](...parameters),
  });
}

const api = {
  computer: { chooseTurn },
  records: onDemand(() => import('./records.ts')),
  coach: onDemand(() => import('./coach.ts')),
  puzzles: onDemand(() => import('./puzzles.ts')),
};

export type WorkerApi = typeof api;

expose(api);
