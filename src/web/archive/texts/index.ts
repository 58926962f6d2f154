import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { ArchiveTexts } from './shape.ts';
import { tr } from './tr.ts';

export const ARCHIVE_TEXTS: Readonly<Record<Language, ArchiveTexts>> = { tr, en, de };
