import { useLayoutEffect, useState } from 'preact/hooks';

/** Safari before 16.4 has only these names, and an iPhone none at all. */
type Prefixed = Document & {
  readonly webkitFullscreenEnabled?: boolean;
  readonly webkitFullscreenElement?: Element | null;
  webkitExitFullscreen?(): void;
  readonly documentElement: { webkitRequestFullscreen?(): void };
};

const page = () => document as Prefixed;
const isFull = () => Boolean(page().fullscreenElement ?? page().webkitFullscreenElement);
const isOffered = () => Boolean(page().fullscreenEnabled || page().webkitFullscreenEnabled) && !isFull();

/** A browser may refuse, as it does after a reload. The view then fills the window instead. */
export async function enterFullScreen(): Promise<void> {
  const root = page().documentElement;
  try {
    if (isOffered()) await (root.requestFullscreen ?? root.webkitRequestFullscreen).call(root);
  } catch {}
}

async function leaveFullScreen(): Promise<void> {
  try {
    if (isFull()) await (page().exitFullscreen ?? page().webkitExitFullscreen).call(page());
  } catch {}
}

/** Asks for the whole screen while its component is drawn. True while asking again could get it. */
export function useFullScreen(): boolean {
  const [canEnter, setCanEnter] = useState(isOffered);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const type of ['fullscreenchange', 'webkitfullscreenchange'])
      document.addEventListener(type, () => setCanEnter(isOffered()), { signal: listening.signal });
    enterFullScreen();
    return () => {
      listening.abort();
      leaveFullScreen();
    };
  }, []);
  return canEnter;
}
