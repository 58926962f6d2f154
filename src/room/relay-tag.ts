// A page learns from `<meta name="relay">` whether it has a relay, so that it need not ask anybody.

/** Where a server takes sockets, relative to its site. */
export const SOCKET_PATH = 'rooms';

const NONE = 'none';

/** The service worker's list gives each page a revision that ends in this, so that a changed tag is fetched anew. */
export const REVISION_MARKS = { built: '/relay=built', served: '/relay=served' } as const;

export interface RelayTag {
  /** For `openSocket`. */
  readonly socketUrl: string;
  /** Who can open the page's links: this computer alone, the local network, or anybody. */
  readonly reach: 'computer' | 'lan' | 'public';
  /** The page's address as others must open it. An invitation is this and `#/room/CODE`. */
  readonly pageUrl: string;
}

/** `lanOrigin` is for a page that is opened on the server's own computer, whose address is of no use to others. */
export function makeRelayTag(socketUrl?: string, lanOrigin?: string): string {
  return socketUrl ? [socketUrl, lanOrigin].filter(Boolean).join(' ') : NONE;
}

/** The policy's directive that allows that socket and nothing else. */
export function makeConnectPolicy(socketUrl?: string): string {
  return `connect-src ${socketUrl ?? "'none'"}`;
}

/** Reads the tag's content on the page with that address. `null`: there is no relay, and games go by links. */
export function parseRelayTag(content: string | null | undefined, pageAddress: string): RelayTag | null {
  if (!content || content === NONE) return null;
  const [socket, lanOrigin] = content.split(' ');
  const here = new URL(pageAddress);
  const page = new URL(here.pathname, lanOrigin && reachOf(here.hostname) === 'computer' ? lanOrigin : here);
  // A proxy may not have told the server that it speaks HTTPS.
  const upgrades = here.protocol === 'https:' && new URL(socket).hostname === here.hostname;
  return {
    socketUrl: upgrades ? socket.replace(/^ws:/, 'wss:') : socket,
    reach: page.origin === here.origin ? reachOf(page.hostname) : 'lan',
    pageUrl: page.href,
  };
}

const OWN_COMPUTER = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const PRIVATE_ADDRESS = /^(?:10\.\d+|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01]))\.\d+\.\d+$|^\[f[c-e]/;
const LOCAL_NAME = /^[^.[]+$|\.(?:local|lan|internal|home\.arpa)$/;

export function reachOf(hostname: string): RelayTag['reach'] {
  if (OWN_COMPUTER.test(hostname)) return 'computer';
  return PRIVATE_ADDRESS.test(hostname) || LOCAL_NAME.test(hostname) ? 'lan' : 'public';
}
