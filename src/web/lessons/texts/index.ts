import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { LessonTexts } from './shape.ts';
import { tr } from './tr.ts';

export const LESSON_TEXTS: Readonly<Record<Language, LessonTexts>> = { tr, en, de };
