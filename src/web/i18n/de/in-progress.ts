import type { inProgress as turkish } from '../tr/in-progress.ts';

export const inProgress: typeof turkish = {
  title: 'Laufende Partien',
  resume: (game) => `Fortsetzen: ${game}`,
  discard: 'Löschen',
  discarded: 'Die Partie wurde gelöscht.',
  due: 'warten auf dich',
  atMove: (move) => `Zug ${move}`,
  question: (game) => `Diese Partie löschen? ${game}`,
  ratedQuestion: (game) => `Löschen zählt für deine Wertung als Niederlage. Trotzdem löschen? ${game}`,
};
