import type { explorer as turkish } from '../tr/explorer.ts';

export const explorer: typeof turkish = {
  title: 'Opening explorer',
  open: 'Openings',
  turn: 'Turn',
  value: 'Exact value',
  own: 'Your games',
  threat: 'threat',
  losing: (losing, all) => `losing replies: ${losing} of ${all}`,
  results: (wins, draws, losses) => `${wins} won, ${draws} drawn, ${losses} lost`,
  fromHere: {
    white: (results) => `From here as White: ${results}.`,
    black: (results) => `From here as Black: ${results}.`,
  },
  noGames: 'None of your games came here.',
  notes: {
    beyond: 'In the opening, exact values cover the first nine placements.',
    coming: 'The exact values are being downloaded.',
    failed: 'The exact values could not be loaded. Reload the page when you are online.',
    none: 'There are no exact values for these rules.',
  },
};
