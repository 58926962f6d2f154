import { resolve } from 'node:path';
import { quote } from '../../rules/error.ts';
import type { RoomStore } from '../../server/store.ts';
import { defineCommand } from '../command.ts';
import { toggle, UsageError, valued, wholeNumber, withDefault } from '../option.ts';
import { packagePath } from '../package.ts';

// Browsers keep a saved game per port, so the default never moves by itself.
const DEFAULT_PORT = 9009;
const HIGHEST_PORT = 65535;

export const serve = defineCommand({
  summary: 'serve the game, and rooms for playing a friend on another device',
  details: 'The page has its own settings, so the rule options change nothing here.',
  options: {
    port: withDefault(
      DEFAULT_PORT,
      wholeNumber('the port; 0 picks a free one', { least: 0, most: HIGHEST_PORT }),
    ),
    host: valued('H', 'the address to listen on (default: 127.0.0.1)', readFilled),
    lan: toggle('let the local network in, and print its address with a QR code'),
    rooms: valued('DIR', "the folder for the rooms (default: in the user's data folder)", readFilled),
    nats: valued('URL', 'keep the rooms in NATS JetStream, which several servers can share', readFilled),
    noRooms: toggle('serve the site alone'),
    proxy: toggle('a proxy is in front: believe the last address in X-Forwarded-For'),
    origin: valued(
      'URLS',
      'other sites whose pages may use the rooms, with commas between them',
      readOrigins,
    ),
  },
  async run({ values: { port, host, lan, rooms, nats, noRooms, proxy, origin } }) {
    if ([rooms, nats, noRooms].filter(Boolean).length > 1) {
      throw new UsageError('choose one of --rooms, --nats and --no-rooms');
    }
    // Loaded here, so that the other commands start without the server.
    const { EVERY_ADDRESS, serveSite } = await import('../../server/site-server.ts');
    const store = noRooms ? undefined : await openStore(rooms, nats);
    const site = await serveSite(packagePath('dist/site'), port, {
      host: host ?? (lan ? EVERY_ADDRESS : undefined),
      rooms: store && { store, origins: origin, behindProxy: proxy },
    });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, site.close);
    const invitation = lan ? [(await import('../lan-invitation.ts')).lanInvitation(site.lanUrls)] : [];
    console.log([`Dokuz Taş: ${site.url}`, ...invitation].join('\n'));
  },
});

async function openStore(folder?: string, nats?: string): Promise<RoomStore> {
  if (nats) return (await import('../../server/nats-store.ts')).NatsStore.connect(nats);
  const { FileStore } = await import('../../server/file-store.ts');
  const { defaultRoomsFolder } = await import('../../server/places.ts');
  return FileStore.at(resolve(folder ?? defaultRoomsFolder()));
}

/** An empty host would mean every address, and a variable that is not set gives one easily. */
function readFilled(text: string, flag: string): string {
  if (text) return text;
  throw new UsageError(`${flag} needs a value`);
}

function readOrigins(text: string, flag: string): string[] {
  return text.split(',').map((url) => {
    if (/^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url).origin;
    throw new UsageError(`${flag} takes addresses such as https://example.org, not ${quote(url)}`);
  });
}
