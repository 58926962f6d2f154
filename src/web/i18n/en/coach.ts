import type { coach as turkish } from '../tr/coach.ts';

export const coach: typeof turkish = {
  failed: 'The coach did not answer. Check your connection.',
  unlearnt: 'The coach has not learnt these rules. Anything not marked “proved” or “exact” is an estimate.',
  noLimit: 'Exact values assume no move limit.',
  previous: 'Previous',
  next: 'Next',
  inHand: (white, black) => `In hand: White ${white}, Black ${black}`,
  outlook: {
    draw: 'a draw',
    wins: (side) => `${side} wins`,
    estimated: (result) => `Estimate: ${result}.`,
    exact: (result) => `Exact: ${result}.`,
    unlimited: (result) => `Exact, with no move limit: ${result}.`,
    proved: (result, turns) => `Proved: ${result}${turns > 1 ? ` within ${turns} turns` : ''}.`,
  },
  address: {
    tree: 'The analysis is cut short or damaged.',
    missing: 'This game is not kept on this device. It may have been deleted, or saved on another device.',
    strict: 'This game is being played without help. You can study it once it is over.',
    unreadable: 'The kept games could not be read. The browser may be blocking storage.',
    emptyBoard: 'Open an empty board',
  },
};
