import type { share as turkish } from '../tr/share.ts';

export const share: typeof turkish = {
  send: 'Send',
  link: 'Copy link',
  copy: 'Copy record',
  download: 'Download file',
  help: {
    live: 'This shares the game so far. To play a friend, invite them under “New game”.',
    over: 'Link and record both hold the whole game and its result.',
    tree: 'Link and record both hold all moves, names, comments and variations.',
  },
  linkCopied: 'Link copied.',
  opens: {
    live: 'Whoever opens it carries on from the last move.',
    over: 'Whoever opens it sees the whole game and its result.',
    tree: 'Whoever opens it sees the whole record on the analysis board.',
  },
  recordCopied: 'The record is copied, as PGN.',
  refused: 'The browser did not allow copying. You can copy the selected text below yourself.',
  byHand: 'Text to copy',
  downloading: (name) => `Downloading ${name}.`,
};
