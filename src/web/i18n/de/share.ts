import type { share as turkish } from '../tr/share.ts';

export const share: typeof turkish = {
  send: 'Senden',
  link: 'Link kopieren',
  copy: 'Notation kopieren',
  download: 'Datei speichern',
  help: {
    live: 'Das teilt die bisherige Partie. Zum Mitspielen lädst du unter „Neues Spiel“ ein.',
    over: 'Link und Notation enthalten die ganze Partie und ihr Ergebnis.',
    tree: 'Link und Notation enthalten alle Züge, Namen, Kommentare und Varianten.',
  },
  linkCopied: 'Link kopiert.',
  opens: {
    live: 'Wer ihn öffnet, spielt nach dem letzten Zug weiter.',
    over: 'Wer ihn öffnet, sieht die ganze Partie und ihr Ergebnis.',
    tree: 'Wer ihn öffnet, sieht alles auf dem Analysebrett.',
  },
  recordCopied: 'Die Notation ist als PGN kopiert.',
  refused: 'Der Browser erlaubt das Kopieren nicht. Du kannst den markierten Text unten selbst kopieren.',
  byHand: 'Text zum Kopieren',
  downloading: (name) => `${name} wird heruntergeladen.`,
};
