import type { retry as turkish } from '../tr/retry.ts';

export const retry: typeof turkish = {
  title: 'Deine Fehler',
  open: 'Aus Fehlern lernen',
  help: 'Jede Stellung stand direkt vor einem Fehler. Jeder Zug zählt, der so gut ist wie der beste.',
  looking: 'Fehler werden gesucht',
  none: 'Keine Fehler zum Üben',
  right: 'Gut gefunden!',
  again: 'Von vorn',
  found: 'Gefunden',
  missed: 'Nicht gefunden',
  place: (number, count) => `Fehler ${number} von ${count}`,
  task: (played) => `Gespielt wurde ${played}. Was ist besser?`,
  result: (found, count) => `${found} von ${count} gefunden`,
};
