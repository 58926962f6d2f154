import type { Estimate } from '../../coach/estimate.ts';
import type { Grade, GradedTurn } from '../../coach/grade.ts';
import { makeTurn } from '../../notation/turn.ts';
import { opponentOf, type Point, type Side, type Turn } from '../../rules/vocabulary.ts';
import type { Texts } from '../texts/texts.ts';
import { COACH_TEXTS } from './texts/index.ts';

export const ERRORS = ['inaccuracy', 'mistake', 'blunder'] as const;

export const GRADE_SIGNS: Readonly<Record<Grade, string>> = {
  best: '★',
  good: '✓',
  inaccuracy: '?!',
  mistake: '?',
  blunder: '??',
};

/** As many turns of an expected line as anyone will follow. */
export const TURNS_OF_LINE = 6;
/** As many as fit in the status line. */
export const TURNS_IN_STATUS = 2;

export function isError({ grade }: GradedTurn): boolean {
  return grade !== 'best' && grade !== 'good';
}

export function isMistake({ grade }: GradedTurn): boolean {
  return grade === 'mistake' || grade === 'blunder';
}

/** The result that a turn of `side` leads to, and whether that is proved. */
export function outlookText({ language, sides }: Texts, side: Side, { verdict, provedIn }: Estimate): string {
  const { outlook } = COACH_TEXTS[language];
  const winner = sides[verdict === 'win' ? side : opponentOf(side)];
  const result = verdict === 'draw' ? outlook.draw : outlook.wins(winner);
  return provedIn === null ? outlook.estimated(result) : outlook.proved(result, provedIn);
}

/** A sentence with the points that it speaks of, for those who do not see them ringed. */
export function withPoints(sentence: string, points: readonly Point[]): string {
  return `${sentence.replace(/\.$/, '')} (${points.join(', ')}).`;
}

export function lineText(line: readonly Turn[]): string {
  return line.map(makeTurn).join(' ');
}

export function percentText(language: string, percent: number | null): string {
  return percent === null ? '–' : (percent / 100).toLocaleString(language, { style: 'percent' });
}
