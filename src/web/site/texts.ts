import type { Language } from '../i18n/languages.ts';
import type { article } from '../i18n/tr/article.ts';

/** Everything that the page says outside the game. Only the build reads it. */
export type ArticleTexts = typeof article;

const ARTICLES = import.meta.glob<ArticleTexts>('../i18n/*/article.ts', { eager: true, import: 'article' });

export function articleOf(language: Language): ArticleTexts {
  return ARTICLES[`../i18n/${language}/article.ts`];
}
