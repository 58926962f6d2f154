/** A path on the icons' grid, kept out of the first load. */
export const KEYBOARD = 'M2.5 6h19v12h-19zM6.5 10h.01M10.2 10h.01M13.8 10h.01M17.5 10h.01M8 14.3h8';
