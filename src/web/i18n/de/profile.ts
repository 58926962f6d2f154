import type { profile as turkish } from '../tr/profile.ts';

export const profile: typeof turkish = {
  games: 'Was du gespielt oder geladen hast',
  score: 'Deine Bilanz',
  noScore: 'Hier zählt jede Partie, die du gegen den Computer beendest.',
  columns: { wins: 'Siege', draws: 'Remis', losses: 'Niederlagen' },
  tallies: {
    wins: (count) => `${count} ${count === 1 ? 'Sieg' : 'Siege'}`,
    draws: (count) => `${count} Remis`,
    losses: (count) => `${count} ${count === 1 ? 'Niederlage' : 'Niederlagen'}`,
  },
  reset: 'Zurücksetzen',
  resetQuestion: 'Bilanz und besiegte Gegner zurücksetzen? Partien und Wertung bleiben.',
  wasReset: 'Die Bilanz ist zurückgesetzt.',
};
