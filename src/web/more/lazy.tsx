import { signal } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { Dialog } from '../screen/dialog.tsx';
import { useTexts } from '../texts/context.ts';

type Loader<Part> = () => Promise<Part>;

const arrived = new Map<Loader<unknown>, unknown>();
const failure = signal<{ repeated: boolean; retry(): void } | null>(null);
let retries = 0;

/** Hands over a part of the page once it has arrived, or says that it has not. `load` must be a constant. */
export async function withPart<Part>(load: Loader<Part>, use: (part: Part) => void): Promise<void> {
  async function attempt(source: Loader<Part>): Promise<void> {
    try {
      if (!arrived.has(load)) arrived.set(load, await source());
    } catch {
      failure.value = {
        repeated: source !== load,
        retry: () => attempt(() => load().catch(importAnew<Part>)),
      };
      return;
    }
    use(arrived.get(load) as Part);
  }
  await attempt(load);
}

/** Older versions of Chromium remember a failed import, but name its address, which works under a new query. */
function importAnew<Part>(error: unknown): Promise<Part> {
  const address = /https?:\S+\.js/.exec(String(error))?.[0];
  if (!address) throw error;
  return import(/* @vite-ignore */ `${address}?retry=${++retries}`);
}

export function LoadFailure() {
  const { loading, actions } = useTexts();
  const retrying = useRef(false);

  // The dialog closes before a retry, so that the focus is back where the part was asked for.
  function onClose() {
    const failed = retrying.current && failure.value;
    failure.value = null;
    retrying.current = false;
    if (failed) failed.retry();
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
          {/* The way out when the site has been updated, and the part's old address is gone. */}
          {failure.value.repeated && (
            <button type="button" class="button" onClick={() => location.reload()}>
              {loading.reload}
            </button>
          )}
          <button type="submit" class="button primary" onClick={onRetry}>
            {loading.retry}
          </button>
        </div>
      </Dialog>
    )
  );
}
