/** Each language has a folder here, and goes by its own name. */
export const LANGUAGE_NAMES = { tr: 'Türkçe', en: 'English', de: 'Deutsch' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
