import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { TypingTexts } from './shape.ts';
import { tr } from './tr.ts';

export const TYPING_TEXTS: Readonly<Record<Language, TypingTexts>> = { tr, en, de };
