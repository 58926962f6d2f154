import {
  DEEPEST_VARIATION,
  MOST_GAMES,
  MOST_MEGABYTES,
  MOST_RECORD_TURNS,
} from '../../../notation/limits.ts';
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
    'too-many-games': `Eine Datei darf höchstens ${MOST_GAMES.toLocaleString('de')} Partien enthalten, bei sehr langen Partien weniger. Teile sie auf.`,
    'too-many-words': 'Hier steht zu viel Text. Lass nur die Partien stehen und versuche es erneut.',
    'unclear-text':
      'Es ist unklar, ob das zur Partie gehört oder eine Anmerkung ist. Setze Anmerkungen in {geschweifte Klammern} oder lösche sie.',
    'unclear-result':
      'Es ist unklar, ob das das Ergebnis der Partie ist. Schreibe das Ergebnis in eine eigene Zeile und Anmerkungen in {geschweifte Klammern}.',
    'unclear-columns': 'Diese Zeile passt nicht zum Tabellenkopf, daher ist unklar, wessen Züge das sind.',
    'bad-link': 'Dieser Link ist beschädigt oder unvollständig. Lass ihn dir noch einmal schicken.',
    'bad-json': 'Dieses JSON ist beschädigt oder enthält keine Zugliste.',
    'position-differs':
      'Die Züge führen nicht zu dieser Stellung. Vielleicht begann die Partie mit einer aufgebauten Stellung.',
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
      'In manchen Klammern stehen Züge, die dort nicht möglich sind. Sie bleiben als Kommentar erhalten.',
    'longer-limit': 'Diese Partie lief mit einer längeren Remisgrenze als üblich und ist so geöffnet.',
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
