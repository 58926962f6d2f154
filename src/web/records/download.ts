import type { Match } from '../play/match.ts';
import type { Texts } from '../texts/texts.ts';
import { fileNameOf, recordOf } from './share.ts';

/** Long enough for any browser to have started the download. */
const DOWNLOAD_LIFE_MS = 60_000;

/** Gives back the file's name. */
export function download(name: string, type: string, text: string): string {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE_MS);
  return name;
}

export function downloadRecord(match: Match, texts: Texts, day: Date): string {
  return download(fileNameOf(day), 'application/x-chess-pgn', recordOf(match, texts, day));
}
