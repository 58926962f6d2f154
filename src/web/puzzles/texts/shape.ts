import type { Words } from '../../texts/texts.ts';
import type { Goal, Grade, Theme } from '../puzzle.ts';

export interface PuzzleTexts
  extends Words<
    'title' | 'lead' | 'byGrade' | 'byTheme' | 'keepGoing' | 'solved' | 'shown' | 'solution' | 'skip'
  > {
  readonly sets: Words<Grade | Theme | 'daily'>;
  readonly grades: Words<Grade>;
  /** Both are about the first turn, and claim no more than `lab/puzzles/themes.ts` checks. */
  readonly themes: Readonly<Record<Theme, Words<'hint' | 'idea'>>>;
  readonly tasks: Readonly<Record<Goal, (side: string) => string>>;
  readonly goals: Words<Goal>;
  readonly outcomes: Words<Goal>;
  tally(solved: number, all: number): string;
}
