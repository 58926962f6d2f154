import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { Table } from '../play/table.ts';
import { Dialog } from '../screen/dialog.tsx';
import { useTexts } from '../texts/context.ts';

type Loader<Part> = () => Promise<Part>;

const arrived = new Map<Loader<unknown>, unknown>();
const failure = signal<{ retry(): Promise<boolean> } | null>(null);
let retries = 0;

/** Hands over a part of the page once it has arrived, or says that it has not. `load` must be a constant. */
export async function withPart<Part>(load: Loader<Part>, use: (part: Part) => void): Promise<void> {
  async function attempt(source: Loader<Part>): Promise<boolean> {
    try {
      if (!arrived.has(load)) arrived.set(load, await source());
    } catch {
      failure.value = { retry: () => attempt(() => load().catch(importAnew<Part>)) };
      return false;
    }
    use(arrived.get(load) as Part);
    return true;
  }
  await attempt(load);
}

/** Chromium remembers a failed import for good, but names its address, which works again under a new query. */
function importAnew<Part>(error: unknown): Promise<Part> {
  const address = /https?:\S+\.js/.exec(String(error))?.[0];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}

/** Only a reload forgets a failed import's own imports. It is safe once the site answers and the game is stored. */
function reloadIfSafe({ store }: Table): void {
  const probe = new Image();
  probe.onload = () => failure.value && store.update((saved) => saved) && location.reload();
  probe.src = `${document.querySelector<HTMLLinkElement>('link[rel=icon]')?.href}?${Date.now()}`;
}

export function LoadFailure({ table }: { table: Table }) {
  const { loading, actions } = useTexts();
  const retrying = useRef(false);

  // The dialog closes before a retry, so that the focus is back where the part was asked for.
  async function onClose() {
    const failed = retrying.current && failure.value;
    failure.value = null;
    retrying.current = false;
    if (failed && !(await failed.retry())) reloadIfSafe(table);
  }

  function onRetry() {
    retrying.current = true;
  }

  return (
    failure.value && (
      <Dialog title={loading.title} onClose={onClose}>
        <p class="dialog-text" role="alert">
          {loading.failed}
        </p>
        <div class="dialog-buttons">
          <button type="submit" class="button">
            {actions.close}
          </button>
          <button type="submit" class="button primary" onClick={onRetry}>
            {loading.retry}
          </button>
        </div>
      </Dialog>
    )
  );
}
