// Where this computer keeps a user's data, and how its neighbours reach it.

import { homedir, networkInterfaces } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { reachOf } from '../room/relay-tag.ts';

export function defaultRoomsFolder(env = process.env, platform = process.platform, home = homedir()): string {
  return join(dataFolder(env, platform, home), 'dokuz-tas', 'rooms');
}

function dataFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform, home: string): string {
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return env.XDG_DATA_HOME;
  if (platform === 'win32') return env.LOCALAPPDATA ?? join(home, 'AppData', 'Local');
  return platform === 'darwin' ? join(home, 'Library', 'Application Support') : join(home, '.local', 'share');
}

const VIRTUAL = /^(?:docker|br-|veth|virbr|vmnet|vboxnet|tun|utun|tap|wg)|virtual|vmware/i;

/** This computer's IPv4 addresses, the likeliest for a home or a school first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => {
          const isUsual = reachOf(address) === 'lan' && !address.startsWith('169.254.');
          return { address, doubt: (VIRTUAL.test(name) ? 2 : 0) + (isUsual ? 0 : 1) };
        }),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ address }) => address);
}
