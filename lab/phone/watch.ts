/** What a page has seen of itself. Times are in milliseconds. */
export interface Seen {
  /** When the frame that shows the live board was drawn. */
  playable: number;
  shift: number;
  /** For each tap: from the finger's lifting to the next frame's being drawn. */
  taps: number[];
}

/** Runs before the page's own script. It is text, because tsx would add helpers to a function's source. */
export const WATCH = `
  const seen = (window.seen = { playable: 0, shift: 0, taps: [] });
  const afterFrame = (action) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = action;
    port2.postMessage(null);
  });
  // The parser only adds to #app. The first removal is the script's, as it replaces the prerendered board.
  new MutationObserver((changes, observer) => {
    if (!changes.some(({ target, removedNodes }) => target.id === 'app' && removedNodes.length > 0)) return;
    observer.disconnect();
    afterFrame(() => (seen.playable = performance.now()));
  }).observe(document, { childList: true, subtree: true });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput } of list.getEntries()) if (!hadRecentInput) seen.shift += value;
  }).observe({ type: 'layout-shift', buffered: true });
  addEventListener('pointerup', ({ timeStamp }) => afterFrame(() => seen.taps.push(performance.now() - timeStamp)), true);
`;
