import type { Language } from '../../i18n/languages.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { SiteTexts } from './shape.ts';
import { tr } from './tr.ts';

export const SITE_TEXTS: Record<Language, SiteTexts> = { tr, en, de };
