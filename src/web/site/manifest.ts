import { addressOf, HOME_LANGUAGE } from '../i18n/addresses.ts';
import type { Language } from '../i18n/languages.ts';
import type { ArticleTexts } from './texts.ts';

/** One lies beside each language's page. */
export const MANIFEST = 'app.webmanifest';

/** `--page` of the style sheet, for what the browser draws around the page. */
export const PAGE_COLOURS = { dark: '#1b1815', light: '#f6f1e7' };

export interface AppIcon {
  readonly file: string;
  readonly size: number;
  readonly purpose: 'any' | 'maskable';
}

export const APP_ICONS: readonly AppIcon[] = [
  { file: 'app-192.png', size: 192, purpose: 'any' },
  { file: 'app-512.png', size: 512, purpose: 'any' },
  { file: 'maskable-192.png', size: 192, purpose: 'maskable' },
  { file: 'maskable-512.png', size: 512, purpose: 'maskable' },
];

/** `pathOf` gives an icon's place in the built site. */
export function makeManifest(
  language: Language,
  { app, description }: ArticleTexts,
  pathOf: (icon: AppIcon) => string,
): string {
  const root = addressOf(HOME_LANGUAGE, language);
  // No `id`: it would be read from the origin's root, whereas its default follows the site under any sub-path.
  return JSON.stringify({
    name: app.name,
    short_name: app.shortName,
    description,
    lang: language,
    categories: ['games'],
    start_url: './',
    scope: root,
    display: 'standalone',
    theme_color: PAGE_COLOURS.light,
    background_color: PAGE_COLOURS.light,
    icons: APP_ICONS.map((icon) => ({
      src: root + pathOf(icon),
      sizes: `${icon.size}x${icon.size}`,
      type: 'image/png',
      purpose: icon.purpose,
    })),
  });
}
