// Every text is written for white and black stones. Where the look shows another colour in place of black, each
// language's table gives the whole word for every form of "black", so that no ending is ever computed.

/** The colours that the second player's stones can have. */
export type StoneColour = 'black' | 'red';

/** By the written form, which may have an apostrophe in it. */
export type WordForms = Readonly<Record<string, string>>;
export type ColourWords = Readonly<Record<Exclude<StoneColour, 'black'>, WordForms>>;

const WORD = /[\p{L}’]+/gu;

/** What was `inserted` into the text, such as a player's name, stays as it is. */
export function recolourText(text: string, forms: WordForms, inserted: readonly unknown[] = []): string {
  const kept = inserted.flat().flatMap((part) => (typeof part === 'string' && part.match(WORD)) || []);
  return text.replace(WORD, (word) =>
    Object.hasOwn(forms, word) && !kept.includes(word) ? forms[word] : word,
  );
}

/** Recolours every text in a catalogue, and whatever its functions return. */
export function recolour<Part>(part: Part, forms: WordForms, inserted?: readonly unknown[]): Part {
  const within = (inner: unknown) => recolour(inner, forms, inserted);
  if (typeof part === 'string') return recolourText(part, forms, inserted) as Part;
  if (typeof part === 'function')
    return ((...given: unknown[]) => recolour(part(...given), forms, given)) as Part;
  if (Array.isArray(part)) return part.map(within) as Part;
  if (!part || typeof part !== 'object') return part;
  return Object.fromEntries(Object.entries(part).map(([name, inner]) => [name, within(inner)])) as Part;
}
