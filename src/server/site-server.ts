import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { createServer, type OutgoingHttpHeaders, STATUS_CODES } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, sep } from 'node:path';
import { DokuzTasError } from '../rules/error.ts';

const LOOPBACK = '127.0.0.1';
const INDEX = 'index.html';

const CONTENT_TYPES: Record<string, string> = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.webmanifest': 'application/manifest+json',
};

/** These files carry a hash of their content in their names. All others must be asked for anew. */
const HASHED = /\/assets\/[^/]+$/;
const FOR_GOOD = { 'cache-control': 'max-age=31536000, immutable' };

export interface ServedSite {
  readonly url: string;
  close(): void;
}

interface Answer {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

/** Serves the files of one folder, and nothing outside it, to this machine alone. */
export async function serveSite(folder: string, port: number): Promise<ServedSite> {
  if (!existsSync(join(folder, INDEX))) {
    throw new DokuzTasError('site-missing', `there is no built site in ${folder}; run "npm run build" first`);
  }
  const root = await realpath(folder);
  const server = createServer(async ({ method, url = '/' }, response) => {
    const reads = method === 'GET' || method === 'HEAD';
    const { status, headers, body } = reads ? await answer(root, url) : plain(405, { allow: 'GET, HEAD' });
    response.writeHead(status, {
      'cache-control': 'no-cache',
      ...headers,
      'content-length': body.length,
      'x-content-type-options': 'nosniff',
    });
    response.end(body);
  });
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${message})`;
    const advice = 'choose another with --port N, or any free one with --port 0';
    throw new DokuzTasError('port-unavailable', `port ${port} ${cause}; ${advice}`);
  }
  const bound = server.address() as AddressInfo;
  return {
    url: `http://${bound.address}:${bound.port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

async function answer(root: string, target: string): Promise<Answer> {
  const [path] = target.split('?');
  const name = decode(path);
  if (name === null) return plain(400);
  const file = join(root, name, path.endsWith('/') ? INDEX : '');
  const body = await readInside(root, file);
  if (body) {
    const type = CONTENT_TYPES[extname(file)] ?? 'application/octet-stream';
    return { status: 200, headers: { 'content-type': type, ...(HASHED.test(path) && FOR_GOOD) }, body };
  }
  if (!(await readInside(root, join(file, INDEX)))) return plain(404);
  // A page's links are relative, so its address has to end in a slash.
  return plain(302, { location: `./${path.split('/').at(-1)}/${target.slice(path.length)}` });
}

function decode(path: string): string | null {
  try {
    return decodeURIComponent(path);
  } catch {
    return null;
  }
}

/** `null` for anything but a readable file that, symbolic links followed, lies under the root. */
async function readInside(root: string, file: string): Promise<Buffer | null> {
  try {
    const real = await realpath(file);
    return real.startsWith(root + sep) ? await readFile(real) : null;
  } catch {
    return null;
  }
}

function plain(status: number, headers: OutgoingHttpHeaders = {}): Answer {
  const body = Buffer.from(`${status} ${STATUS_CODES[status]}\n`);
  return { status, headers: { ...headers, 'content-type': 'text/plain; charset=utf-8' }, body };
}
