// Written by `npm run ladder`.

/** For strengths 1 to 12, fitted to a round robin. The scale is Elo's, and Kolay's 400 is our own choice. */
export const RATINGS = {
  nine: [400, 560, 750, 920, 1120, 1300, 1490, 1660, 1820, 2000, 2260, 2360],
  twelve: [400, 550, 700, 860, 1010, 1150, 1300, 1430, 1580, 1730, 1860, 2030],
  lasker: [400, 620, 860, 1030, 1210, 1380, 1530, 1680, 1840, 2060, 2430, 2620],
} as const;
