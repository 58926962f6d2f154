import { existsSync } from 'node:fs';
import { readFile, realpath } from 'node:fs/promises';
import { type OutgoingHttpHeaders, STATUS_CODES } from 'node:http';
import { extname, join, sep } from 'node:path';
import { DokuzTasError } from '../rules/error.ts';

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

export interface Answer {
  readonly status: number;
  readonly headers: OutgoingHttpHeaders;
  readonly body: Buffer;
}

export async function siteRoot(folder: string): Promise<string> {
  if (existsSync(join(folder, INDEX))) return realpath(folder);
  throw new DokuzTasError('site-missing', `there is no built site in ${folder}; run "npm run build" first`);
}

/** Answers with the files of one folder, and nothing outside it. */
export async function answerFor(root: string, target: string): Promise<Answer> {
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

export function plain(status: number, headers: OutgoingHttpHeaders = {}): Answer {
  const body = Buffer.from(`${status} ${STATUS_CODES[status]}\n`);
  return { status, headers: { ...headers, 'content-type': 'text/plain; charset=utf-8' }, body };
}
