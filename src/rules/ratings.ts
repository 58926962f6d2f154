// Written by `npm run ladder`.

/** For strengths 1 to 12, fitted to a round robin. The scale is Elo's, and Kolay's 400 is our own choice. */
export const RATINGS = {
  nine: [400, 560, 720, 890, 1120, 1290, 1480, 1660, 1830, 2020, 2310, 2410],
  twelve: [400, 550, 650, 810, 1030, 1190, 1330, 1540, 1690, 1870, 1980, 2150],
  lasker: [400, 650, 860, 1090, 1250, 1410, 1580, 1770, 1970, 2230, 2600, 2660],
} as const;
