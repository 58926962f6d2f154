import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultRoomsFolder, lanAddresses } from './places.ts';

test.each([
  ['linux', {}, '/home/.local/share'],
  ['linux', { XDG_DATA_HOME: '/data' }, '/data'],
  ['linux', { XDG_DATA_HOME: '' }, '/home/.local/share'],
  ['darwin', {}, '/home/Library/Application Support'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local'],
])('on %s with %j the rooms lie under %s', (platform, env, folder) => {
  expect(defaultRoomsFolder(env, platform, '/home')).toBe(join(folder, 'dokuz-tas/rooms'));
});

test("the Wi-Fi's address comes before those of containers and of a cable that leads nowhere", () => {
  const card = (address, internal = false) => [
    { address, internal, family: 'IPv4' },
    { address: 'fe80::1', family: 'IPv6' },
  ];
  const interfaces = {
    lo: card('127.0.0.1', true),
    docker0: card('172.17.0.1'),
    eth0: card('169.254.3.4'),
    wlan0: card('192.168.1.5'),
  };
  expect(lanAddresses(interfaces)).toEqual(['192.168.1.5', '169.254.3.4', '172.17.0.1']);
});
