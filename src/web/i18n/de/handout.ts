import type { handout as turkish } from '../tr/handout.ts';

export const handout: typeof turkish = {
  open: 'Verteilen',
  title: 'Aufgabenreihe',
  puzzles: (count) => `${count} ${count === 1 ? 'Aufgabe' : 'Aufgaben'}`,
  help: 'Die Kinder scannen den Code oder öffnen den Link. Am Ende sieht jedes sein Ergebnis auf dem eigenen Gerät.',
  qr: 'QR-Code des Links',
  link: 'Link',
  tryIt: 'Ausprobieren',
  reach: {
    computer:
      'Nur dieser Computer kann den Link und seinen Code öffnen. Für eine Klasse starte den Server so:',
    lan: 'Nur Geräte in diesem Netz können den Link und seinen Code öffnen.',
  },
  toResult: 'Ergebnis',
  result: 'Dein Ergebnis',
  solved: (solved, all) => `Gelöst: ${solved} von ${all}`,
  firstTry: (count) => `Im ersten Versuch: ${count}`,
  marks: { clean: 'Im ersten Versuch', helped: 'Mit Hilfe oder neuem Versuch', unsolved: 'Nicht gelöst' },
  show: 'Zeig diesen Bildschirm deiner Lehrkraft. Dein Ergebnis wird nirgendwohin gesendet.',
  again: 'Von vorn beginnen',
  againQuestion: 'Dieses Ergebnis löschen und von vorn beginnen?',
  erased: 'Das Ergebnis ist gelöscht.',
  faults: {
    empty: () => 'Er nennt keine Aufgabe.',
    cut: () => 'Sein Ende fehlt. Lass dir den ganzen Link noch einmal geben.',
    long: (most) => `Eine Reihe hat höchstens ${most} Aufgaben.`,
    unknown: (id) => `Die Aufgabe ${id} gibt es nicht.`,
    twice: (id) => `Er nennt die Aufgabe ${id} zweimal.`,
  },
};
