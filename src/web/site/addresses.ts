import type { Language } from '../language.ts';

export const HOME_LANGUAGE: Language = 'tr';

/** Where a language's page lies within the site. */
export function folderOf(language: Language): string {
  return language === HOME_LANGUAGE ? '' : `${language}/`;
}
