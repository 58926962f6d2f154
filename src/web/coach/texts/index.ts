import type { Language } from '../../language.ts';
import { useTexts } from '../../texts/context.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import type { CoachTexts } from './shape.ts';
import { tr } from './tr.ts';

export const COACH_TEXTS: Readonly<Record<Language, CoachTexts>> = { tr, en, de };

export function useCoachTexts(): CoachTexts {
  return COACH_TEXTS[useTexts().language];
}
