import type { Words } from '../../texts/texts.ts';
import type { LessonId } from '../lessons.ts';

interface LessonWords extends Words<'title' | 'summary' | 'text'> {
  /** One for each goal of the lesson, each a line on a phone: about 34 letters. */
  readonly tasks: readonly string[];
}

export interface LessonTexts extends Words<'title' | 'lead' | 'finished' | 'play'> {
  number(lesson: number, lessons: number): string;
  readonly lessons: Readonly<Record<LessonId, LessonWords>>;
}
