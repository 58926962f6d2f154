export const LANGUAGES = ['tr', 'en', 'de'] as const;
export type Language = (typeof LANGUAGES)[number];
