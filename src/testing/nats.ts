import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Outside CI the tests that need it are skipped without it. */
export const HAS_NATS = Boolean(process.env.CI) || !spawnSync('nats-server', ['--version']).error;

/** A real server on a free port of 127.0.0.1, with a folder of its own. */
export async function startNats(flags = ['--jetstream']) {
  const folder = mkdtempSync(join(tmpdir(), 'dokuz-tas-nats-'));
  let child = null;
  const launch = (port) =>
    new Promise((resolve, reject) => {
      const storage = flags.includes('--jetstream') ? ['--store_dir', folder] : [];
      child = spawn('nats-server', ['--addr', '127.0.0.1', '--port', port, ...storage, ...flags]);
      let log = '';
      child.on('error', reject).on('exit', () => reject(new Error(log)));
      child.stderr.on('data', (text) => {
        log += text;
        if (log.includes('Server is ready'))
          resolve(log.match(/client connections on 127\.0\.0\.1:(\d+)/)[1]);
      });
    });
  const port = await launch('-1');
  const stop = async () => void (child.kill('SIGINT') && (await once(child, 'exit')));
  return {
    url: `nats://127.0.0.1:${port}`,
    stop,
    restart: () => launch(port),
    remove: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}
