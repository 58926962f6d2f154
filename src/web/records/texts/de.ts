import { DEEPEST_VARIATION, MOST_MEGABYTES, MOST_RECORD_TURNS } from '../../../notation/limits.ts';
import type { RecordTexts } from './shape.ts';

export const de: RecordTexts = {
  title: 'Partie und Notation',
  opened: 'Die Partie ist geöffnet',
  share: {
    title: 'Diese Partie teilen',
    help: 'Ihr könnt auch per Nachricht spielen: ziehen, den Link schicken, auf die Antwort warten.',
    link: 'Link kopieren',
    copy: 'Notation kopieren',
    download: 'Datei speichern',
    linkCopied: 'Link kopiert. Wer ihn öffnet, spielt von hier aus weiter.',
    recordCopied: 'Die Notation ist als PGN kopiert.',
    refused: 'Der Browser erlaubt das Kopieren nicht. Du kannst den markierten Text unten selbst kopieren.',
    byHand: 'Text zum Kopieren',
    downloading: (name) => `${name} wird heruntergeladen.`,
  },
  open: {
    title: 'Eine andere Partie öffnen',
    field: 'Notation oder Link',
    placeholder: 'Notation oder Link einfügen oder eine Datei hier ablegen.',
    pick: 'Datei wählen',
    open: 'Öffnen',
    reading: 'Wird gelesen…',
    unreadable: 'Diese Datei ließ sich nicht lesen.',
    more: 'Mehr anzeigen',
    line: (number) => `Zeile ${number}`,
    turn: (number) => `Zug ${number}`,
    game: (number) => `Partie ${number}`,
    choose: (count) => `Es sind ${count} Partien. Welche möchtest du öffnen?`,
    legalPart: (turns) => (turns === 1 ? 'Den ersten Zug öffnen' : `Die ersten ${turns} Züge öffnen`),
    legalAs: (variant) => `Als ${variant} wäre die Partie aber regelgerecht.`,
    asVariant: (variant) => `Als ${variant} öffnen`,
  },
  faults: {
    'empty-record': 'Hier stehen weder Züge noch eine Stellung.',
    'not-text': 'Das ist keine Textdatei. Speichere sie als Text oder CSV und versuche es erneut.',
    'too-large': `Die Notation darf höchstens ${MOST_MEGABYTES} MB groß sein.`,
    'too-many-turns': `Eine Partie darf höchstens ${MOST_RECORD_TURNS.toLocaleString('de')} Züge haben.`,
    'too-deep': `Höchstens ${DEEPEST_VARIATION} Klammern dürfen ineinander stehen.`,
    'unclosed-bracket': 'Diese Klammer wird nicht geschlossen.',
    'bad-tag': 'Die Angabe in dieser Zeile ist falsch, unvollständig oder widerspricht einer anderen.',
    'unsupported-variant': 'Diese Variante lässt sich hier nicht spielen.',
    'capture-pending': 'In der Stellung ist noch ein Stein zu schlagen. Schreibe ihn dahinter, etwa xd2.',
    'bad-numbering':
      'Diese Nummer passt nicht zu den Zügen davor. Vielleicht fehlt ein Zug oder eine Zeile oder steht doppelt.',
    'turn-missing': 'Hier fehlt der Zug einer Seite.',
    'after-result': 'Dieser Zug steht hinter dem Ergebnis.',
    'result-conflict': 'Die Notation nennt zwei verschiedene Ergebnisse.',
  },
  notes: {
    'open-capture': 'Die Notation endet mit einer Mühle und nennt den geschlagenen Stein nicht.',
    'variations-skipped':
      'Nebenvarianten in Klammern sind weggelassen; geöffnet sind nur die gespielten Züge.',
    'custom-rules': 'Die Partie wurde nach eigenen Regeln gespielt, die die Notation nicht nennt.',
    agreed: 'Auf dem Brett ist die Partie nicht zu Ende, daher gilt das Remis als vereinbart.',
    pastDraw: (turn) =>
      `Nach den Regeln hier wäre die Partie mit Zug ${turn} remis. Die Notation geht weiter und ist ganz geöffnet.`,
    resigned: (result) => `Auf dem Brett ist die Partie nicht zu Ende, daher gilt das ${result} als Aufgabe.`,
    resultDiffers: (result) =>
      `Die Notation nennt ${result}, doch auf dem Brett endet die Partie anders. Es gilt das Brett.`,
    textSkipped: (line) => `Wörter, die keine Züge sind, wurden übergangen, zuerst in Zeile ${line}.`,
  },
};
