// The Turkish texts set the shape, so a text that another language lacks is a compile error.
import { signal } from '@preact/signals';
import { recolour, type StoneColour } from './colours.ts';
import type first from './tr/first.ts';
import type * as later from './tr/later.ts';

/** The texts of the first screen, which come with the first load. */
export type Texts = typeof first;
/** Those of every other screen and sheet, which arrive with the first of them. */
export type LaterTexts = typeof later;

/** The colour by which the texts name the second player. Whatever reads a text is drawn again when it changes. */
export const stoneColour = signal<StoneColour>('black');

// A page has one language for as long as it is open.
let catalogues: Partial<Record<StoneColour, Texts & Partial<LaterTexts>>> = {};
let hasLater = false;

export function setTexts(given: Texts, more?: LaterTexts): void {
  catalogues = { black: { ...given, ...more } };
  hasLater = more !== undefined;
}

export function addLaterTexts(more: LaterTexts): void {
  setTexts(texts('black'), more);
}

/** What shows black stones under every look, as paper does, asks for `'black'`. */
export function texts(colour = stoneColour.value): Texts {
  const written = catalogues.black;
  if (!written) throw new Error('no language is set');
  if (colour === 'black') return written;
  catalogues[colour] ??= recolour(written, written.colours[colour]);
  return catalogues[colour];
}

/** Only for code that is loaded later. */
export function laterTexts(colour?: StoneColour): Texts & LaterTexts {
  if (!hasLater) throw new Error('the later texts have not arrived');
  return texts(colour) as Texts & LaterTexts;
}
