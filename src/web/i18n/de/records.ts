import {
  DEEPEST_VARIATION,
  MOST_GAMES,
  MOST_MEGABYTES,
  MOST_RECORD_TURNS,
} from '../../../notation/limits.ts';
import type { records as turkish } from '../tr/records.ts';

export const records: typeof turkish = {
  opened: 'Die Partie ist geöffnet',
  field: 'Notation oder Link',
  placeholder: 'Notation oder Link einfügen oder eine Datei hier ablegen.',
  help: 'Eine Notation mit Namen, Datum oder Kommentaren bleibt unter „Meine Partien“ ganz erhalten. Eine Datei darf viele Partien enthalten.',
  pick: 'Datei wählen',
  open: 'Öffnen',
  reading: 'Wird gelesen…',
  isBackup: 'Das ist keine Notation, sondern eine Sicherung. Beim Laden kommt sie zum Vorhandenen hinzu.',
  more: 'Mehr anzeigen',
  line: (number) => `Zeile ${number}`,
  game: (number) => `Partie ${number}`,
  holds: (count) => `Es sind ${count.toLocaleString('de')} Partien.`,
  addAll: 'Alle zu meinen Partien hinzufügen',
  choose: 'Oder eine davon öffnen',
  adding: 'Die Partien werden hinzugefügt…',
  added: (count) => `Neue Partien: ${count.toLocaleString('de')}.`,
  duplicates: (count) => `Schon vorhanden: ${count.toLocaleString('de')}.`,
  refused: (count) => `Nicht lesbar: ${count.toLocaleString('de')}.`,
  remarks: 'Partien, die du prüfen solltest',
  leftOut: 'Nicht hinzugefügt.',
  stopped: {
    reader: 'Das Lesen ist abgebrochen. Öffne die Datei noch einmal; keine Partie kommt doppelt hinzu.',
    archive: 'Die übrigen Partien fehlen: Der Speicher des Browsers ist gesperrt oder voll.',
  },
  legalPart: 'Die Züge davor öffnen',
  legalAs: (variant) => `Als ${variant} wäre die Partie aber regelgerecht.`,
  legalWith: (rule) => `Mit der Hausregel „${rule}“ wäre die Partie aber regelgerecht.`,
  withRule: 'Mit dieser Regel öffnen',
  asVariant: (variant) => `Als ${variant} öffnen`,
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
    'unclear-games':
      'Es ist unklar, ob die Partie nach der Leerzeile weitergeht. Entferne die Zeile oder setze dort eine Überschrift wie „Partie 2“.',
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
    pastDraw: (move) =>
      `Nach den Regeln hier wäre die Partie mit ${move} remis. Die Notation geht weiter und ist ganz geöffnet.`,
    resigned: (result) => `Auf dem Brett ist die Partie nicht zu Ende, daher gilt das ${result} als Aufgabe.`,
    resultDiffers: (result) =>
      `Die Notation nennt ${result}, doch auf dem Brett endet die Partie anders. Es gilt das Brett.`,
    textSkipped: (line) =>
      `Wörter, die keine Züge sind, bleiben als Kommentar erhalten, zuerst in Zeile ${line}.`,
  },
};
