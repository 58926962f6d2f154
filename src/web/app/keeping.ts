import { computed, effect } from '@preact/signals';
import { askToPersist, hasWork } from '../services/storage/persistence.ts';
import type { Store } from '../services/storage/store.ts';
import { afterPaint } from '../services/timing.ts';
import { load } from './loading.ts';

/** Moves finished games into the archive, whose code arrives only then. After a failure they wait for the next. */
export function fileFinishedGames(store: Store): void {
  const waiting = computed(() => store.saved.value.unfiled.length);
  let hasFailed = false;
  async function file() {
    try {
      const { fileGames } = await load(() => import('../services/archive/games.ts'), hasFailed);
      await fileGames(store);
    } catch {
      hasFailed = true;
    }
  }
  effect(() => (waiting.value > 0 ? afterPaint(file) : undefined));
}

export function persistOnceUsed(store: Store): void {
  const isUsed = computed(() => hasWork(store.saved.value));
  effect(() => (isUsed.value ? askToPersist({ mayPrompt: false }) : undefined));
}
