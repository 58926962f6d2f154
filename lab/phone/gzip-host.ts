import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { type ServedSite, serveSite } from '../../src/server/site-server.ts';

/** Serves a folder compressed, as a host would. Each file is packed once, so that no run waits for it again. */
export async function serveGzipped(folder: string): Promise<ServedSite> {
  const plain = await serveSite(folder, 0);
  const packed = new Map<string, Buffer>();
  const server = createServer(async ({ url = '/' }, response) => {
    const answer = await fetch(plain.url + url.slice(1));
    const content = await answer.arrayBuffer();
    const body = packed.get(url) ?? gzipSync(content);
    packed.set(url, body);
    const headers = {
      ...Object.fromEntries(answer.headers),
      'content-encoding': 'gzip',
      'content-length': body.length,
    };
    response.writeHead(answer.status, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    // Under this name the service worker acts as it does for a distant host.
    url: `http://site.localhost:${(server.address() as AddressInfo).port}/`,
    lanUrls: [],
    async close() {
      server.close().closeAllConnections();
      await plain.close();
    },
  };
}
