import { type Command, readOptions, readWholeNumber } from '../command.ts';
import { packagePath } from '../package.ts';
import { serveSite } from '../site-server.ts';

// Browsers keep a saved game per port, so the default never moves by itself.
const DEFAULT_PORT = 9009;
const HIGHEST_PORT = 65535;

export const serve: Command = {
  usage: '[--port N]',
  summary: `serve the game on 127.0.0.1 (default port: ${DEFAULT_PORT}; 0: any free one)`,
  details: 'The page has its own settings, so the rule options change nothing here.',
  async run(args) {
    const { port } = readOptions(args, { port: { type: 'string' } }).values;
    const chosen = port === undefined ? DEFAULT_PORT : readWholeNumber('--port', port, HIGHEST_PORT);
    const site = await serveSite(packagePath('dist/site'), chosen);
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, site.close);
    console.log(`Dokuz Taş: ${site.url}`);
  },
};
