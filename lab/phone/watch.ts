/** What a page has seen of itself. Times are in milliseconds. */
export interface Seen {
  /** When the frame that shows the live board was drawn. */
  playable: number;
  /** Layout shifts that no tap asked for, with what moved. */
  shifts: { value: number; inPlay: boolean; moved: string[] }[];
  /** Where the prerendered board and the live one were drawn. The browser sees no shift between two elements. */
  boards: number[][];
  /** The files that were asked for before the board was live. */
  requests: string[];
  /** For each tap: from the finger's lifting until the frame that shows the changed board was drawn. */
  taps: number[];
}

/** Runs before the page's own script. It is text, because tsx would add helpers to a function's source. */
export const WATCH = `
  const seen = (window.seen = { playable: 0, shifts: [], boards: [], requests: [], taps: [] });
  let firstTap = Infinity;
  addEventListener('pointerdown', ({ timeStamp }) => (firstTap = Math.min(firstTap, timeStamp)), true);
  const afterFrame = (action) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = action;
    port2.postMessage(null);
  });
  const drawn = new ResizeObserver(([{ target }]) => {
    const { x, y, width } = target.getBoundingClientRect();
    if (target.isConnected) seen.boards.push([x, y, width]);
  });
  let board;
  new MutationObserver((changes, observer) => {
    const latest = document.querySelector('#app .board');
    if (latest && latest !== board) {
      drawn.disconnect();
      drawn.observe((board = latest));
    }
    // The parser only adds to #app. The first removal is the script's, as it replaces the prerendered board.
    if (!changes.some(({ target, removedNodes }) => target.id === 'app' && removedNodes.length > 0)) return;
    observer.disconnect();
    answers.observe(board, { attributeFilter: ['data-stone'], subtree: true });
    afterFrame(() => {
      seen.playable = performance.now();
      seen.requests = performance.getEntriesByType('resource').map(({ name }) => name.split('/').at(-1));
    });
  }).observe(document, { childList: true, subtree: true });
  let lifted = null;
  addEventListener('pointerup', ({ timeStamp }) => (lifted = timeStamp), true);
  const answers = new MutationObserver(() => {
    const since = lifted;
    lifted = null;
    if (since !== null) afterFrame(() => seen.taps.push(performance.now() - since));
  });
  new PerformanceObserver((list) => {
    for (const { value, hadRecentInput, startTime, sources } of list.getEntries()) {
      const moved = sources.map(({ node }) => node?.closest ? node : node?.parentElement).map((part) => part?.getAttribute('class') || part?.localName);
      if (!hadRecentInput) seen.shifts.push({ value, inPlay: startTime > firstTap, moved });
    }
  }).observe({ type: 'layout-shift', buffered: true });
`;
