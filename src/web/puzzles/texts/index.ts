import type { Language } from '../../language.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { PuzzleTexts } from './shape.ts';
import { tr } from './tr.ts';

export const PUZZLE_TEXTS: Readonly<Record<Language, PuzzleTexts>> = { tr, en, de };
