import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { DrillTexts } from './shape.ts';
import { tr } from './tr.ts';

export const DRILL_TEXTS: Readonly<Record<Language, DrillTexts>> = { tr, en, de };
