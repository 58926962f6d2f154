import ReconnectingSocket from 'partysocket/ws';

/** A socket that opens again by itself after it was dropped. */
export interface RelaySocket {
  addEventListener(type: 'open' | 'close', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  send(text: string): unknown;
  reconnect(): void;
  close(): void;
}

/** Connects at once, so call it only when the player has asked for a room. Node 20 needs `WebSocket` from `ws`. */
export function openSocket(url: string | (() => string), WebSocket?: unknown): RelaySocket {
  return new ReconnectingSocket(url, null, {
    WebSocket,
    // Spread out, so that a restarted server is not met by all pages at once.
    minReconnectionDelay: 250 + Math.random() * 500,
    reconnectionDelayGrowFactor: 1.5,
    maxReconnectionDelay: 4000,
    connectionTimeout: 8000,
    maxEnqueuedMessages: 0,
  });
}
