// Work in hand, such as a half-built set-up. `sessionStorage` outlives a reload, and no other tab shares it.
import { STORAGE_KEY } from './store.ts';

/** The draft with the id of the game that this tab has in play. */
export const OWN_GAME = 'game';

const keyOf = (name: string) => `${STORAGE_KEY}.${name}`;

/** `undefined` if there is no such draft, or if `parse` throws on it. */
export function recallDraft<T>(name: string, parse: (value: unknown) => T): T | undefined {
  try {
    const text = sessionStorage.getItem(keyOf(name));
    return text === null ? undefined : parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function keepDraft(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(value));
  } catch {
    // The work goes on, and only a reload would lose it.
  }
}
