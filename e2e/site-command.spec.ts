import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const { bin, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const ROOMS = ['--rooms', process.env.ROOMS_FOLDER];

function run(...args) {
  return spawnSync(process.execPath, [bin['dokuz-tas'], ...args], { encoding: 'utf8', timeout: 60_000 });
}

test('serve prints its address, serves the game, and ends quietly on Ctrl-C', async () => {
  const server = spawn(process.execPath, [bin['dokuz-tas'], 'serve', '--port', '0', '--no-flying', ...ROOMS]);
  const ended = once(server, 'exit');
  try {
    const [line] = await once(server.stdout, 'data');
    const [url] = String(line).match(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(url)).text()).toContain('<html lang="tr"');
  } finally {
    server.kill('SIGINT');
  }
  // Windows has no signals to catch: there the process is simply ended.
  expect(await ended).toEqual(process.platform === 'win32' ? [null, 'SIGINT'] : [0, null]);
});

test('a port in use is named, with status 1', ({ baseURL }) => {
  const { port } = new URL(baseURL);
  const stderr = expect.stringContaining(`port ${port} is already in use`);
  expect(run('serve', '--port', port, ...ROOMS)).toMatchObject({ status: 1, stdout: '', stderr });
});

test('bad usage is named, with status 2', () => {
  for (const [args, cause] of [
    [[], 'no command given'],
    [['sevre'], 'unknown command "sevre"'],
    [['serve', '--port', '65536'], 'from 0 to 65535, not "65536"'],
    [['serve', '--no-rooms', ...ROOMS], 'choose one of --rooms, --nats and --no-rooms'],
    [['serve', '--host', ''], '--host needs a value'],
    [['serve', '--origin', 'example.org'], 'not "example.org"'],
  ]) {
    expect(run(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
});

test('--help and --version answer with status 0', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('serve [--port N]') });
  expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
});
