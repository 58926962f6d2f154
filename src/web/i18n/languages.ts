/** Each language has a folder here, and a line with what the pages of the other languages say of it. */
export const LANGUAGE_WORDS = {
  tr: { name: 'Türkçe', offer: 'Türkçe oyna', decline: 'Hayır, sağ ol' },
  en: { name: 'English', offer: 'Play in English', decline: 'No, thanks' },
  de: { name: 'Deutsch', offer: 'Auf Deutsch', decline: 'Nein, danke' },
} as const;

export type Language = keyof typeof LANGUAGE_WORDS;
export const LANGUAGES = Object.keys(LANGUAGE_WORDS) as Language[];
