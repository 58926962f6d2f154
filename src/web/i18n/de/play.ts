import type { play as turkish } from '../tr/play.ts';

export const play: typeof turkish = {
  newGame: 'Neues Spiel',
  draw: 'Remis',
  open: 'Partie öffnen',
  keep: 'Zu meinen Partien',
  strict: 'Ohne Hilfe',
  questions: {
    resign: 'Gibst du auf?',
    sideResigns: (side) => `Gibt ${side} auf?`,
    draw: 'Seid ihr beide mit einem Remis einverstanden?',
    agree: 'Einverstanden',
  },
  hint: {
    label: 'Tipp',
    thinking: 'Der Trainer überlegt…',
    failed: 'Kein Tipp erhalten. Drücke noch einmal.',
  },
  drawAnswers: {
    thinking: 'Dein Gegner überlegt…',
    ahead: 'Kein Remis: Dein Gegner sieht sich im Vorteil.',
    alive: 'Noch kein Remis: Die Partie ist offen.',
    failed: 'Keine Antwort erhalten. Versuche es erneut.',
  },
  rating: {
    rated: 'Gewertet',
    takeHelp: (help) => `${help} (Niederlage)`,
    helpCosts: 'Diese Partie ist gewertet. Hilfe zählt als Niederlage, und die Partie geht als Übung weiter.',
  },
  unscored: {
    never: 'Partien aus Link oder Aufbau zählen nicht.',
    spent: 'Nur das erste Ergebnis dieser Partie zählt.',
  },
  today: {
    title: 'Heute',
    daily: 'Tagesaufgabe',
    done: 'gelöst',
    days: (count) => `${count} ${count === 1 ? 'Tag' : 'Tage'} in Folge`,
    mistakes: 'Deine Fehler',
    due: (count) => `${count} fällig`,
  },
};
