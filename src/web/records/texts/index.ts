import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { RecordTexts } from './shape.ts';
import { tr } from './tr.ts';

export const RECORD_TEXTS: Readonly<Record<Language, RecordTexts>> = { tr, en, de };
