import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { EngineClient } from './engine-client.ts';
import type { Store } from './storage/store.ts';

/** What a model needs from outside, so that a test can hand it others. */
export interface Services {
  readonly store: Store;
  readonly engine: EngineClient;
}

export const ServicesContext = createContext<Services | null>(null);

export function useServices(): Services {
  const services = useContext(ServicesContext);
  if (!services) throw new Error('a component was drawn outside ServicesContext');
  return services;
}
