import { serveSite } from '../../server/site-server.ts';
import { defineCommand } from '../command.ts';
import { wholeNumber, withDefault } from '../option.ts';
import { packagePath } from '../package.ts';

// Browsers keep a saved game per port, so the default never moves by itself.
const DEFAULT_PORT = 9009;
const HIGHEST_PORT = 65535;

export const serve = defineCommand({
  summary: 'serve the game on 127.0.0.1',
  details: 'The page has its own settings, so the rule options change nothing here.',
  options: {
    port: withDefault(
      DEFAULT_PORT,
      wholeNumber('the port; 0 picks a free one', { least: 0, most: HIGHEST_PORT }),
    ),
  },
  async run({ values }) {
    const site = await serveSite(packagePath('dist/site'), values.port);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, site.close);
    console.log(`Dokuz Taş: ${site.url}`);
  },
});
