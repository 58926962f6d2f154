import { readFileSync } from 'node:fs';

/** The text of the file that a command saves. */
export async function downloaded(app, command) {
  const [download] = await Promise.all([app.page.waitForEvent('download'), app.command(command)]);
  return readFileSync(await download.path(), 'utf8');
}

/** Hands a text to the file picker of the open sheet, or else of the screen. */
export function pick({ page }, text) {
  const file = { name: 'file', mimeType: 'text/plain', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').last().setInputFiles(file);
}
