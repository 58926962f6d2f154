import type { clock as turkish } from '../tr/clock.ts';

export const clock: typeof turkish = {
  title: 'Bedenkzeit',
  none: 'Keine',
  custom: 'Eigene',
  initial: 'Minuten je Seite',
  increment: 'Sekunden je Zug dazu',
  badInitial: (seconds, minutes) =>
    `Die Zeit muss zwischen ${seconds} Sekunden und ${minutes} Minuten liegen. Schreib Minuten, etwa 5 oder 2,5 oder 0:30.`,
  badIncrement: (most) => `Die Sekunden je Zug müssen eine ganze Zahl von 0 bis ${most} sein.`,
  minutes: (count) => `${count} ${count === 1 ? 'Minute' : 'Minuten'}`,
  seconds: (count) => `${count} ${count === 1 ? 'Sekunde' : 'Sekunden'}`,
  eachHas: (time) => `${time} je Seite.`,
  eachTurnAdds: (time) => `Jeder Zug bringt ${time} dazu.`,
  left: (side, time) => `${side}: ${time}`,
  low: (side, time) => `Für ${side} wird die Zeit knapp: noch ${time}.`,
  noClock: 'Diese Partie hat keine Uhr.',
  untimed: 'Der Computer spielt ohne Uhr.',
  pause: 'Pause',
  resume: 'Weiter',
  paused: 'Die Uhr steht.',
  pausedTitle: 'Die Uhr steht',
  resumed: 'Die Uhr läuft wieder.',
  withRules: 'Regeln und Bedenkzeit',
};
