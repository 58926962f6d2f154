import { expect, test } from 'vitest';
import { clientAddressOf } from './forwarding.ts';

const forwarded = (address) =>
  clientAddressOf({ headers: { 'x-forwarded-for': address }, socket: { remoteAddress: '127.0.0.1' } }, true);

test.each([
  ['2001:db8:1:2:3:4:5:6%a:b', '2001:db8:1:2::9'],
  ['fe80::1%eth0', 'fe80::2'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['no address', '127.0.0.1'],
])('the limits count %s as %s', (address, same) => expect(forwarded(address)).toBe(forwarded(same)));
