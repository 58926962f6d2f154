import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { SettingsTexts } from './shape.ts';
import { tr } from './tr.ts';

export const SETTINGS_TEXTS: Readonly<Record<Language, SettingsTexts>> = { tr, en, de };
