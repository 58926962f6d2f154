// The Turkish texts set the shape, so a text that another language lacks is a compile error.
import type first from './tr/first.ts';
import type * as later from './tr/later.ts';

/** The texts of the first screen, which come with the first load. */
export type Texts = typeof first;
/** Those of every other screen and sheet, which arrive with the first of them. */
export type LaterTexts = typeof later;

// A page has one language for as long as it is open.
let firstTexts: Texts | undefined;
let allTexts: (Texts & LaterTexts) | undefined;

export function setTexts(given: Texts, more?: LaterTexts): void {
  firstTexts = given;
  allTexts = more && { ...given, ...more };
}

export function texts(): Texts {
  if (!firstTexts) throw new Error('no language is set');
  return firstTexts;
}

/** Only for code that is loaded later. */
export function laterTexts(): Texts & LaterTexts {
  if (!allTexts) throw new Error('the later texts have not arrived');
  return allTexts;
}
