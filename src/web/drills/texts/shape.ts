import type { Words } from '../../texts/texts.ts';
import type { Endgame } from '../drill.ts';

export interface DrillTexts extends Words<'title' | 'lead' | 'held' | 'another'> {
  readonly goals: Words<'win' | 'hold'>;
  readonly endgames: Readonly<Record<Endgame, Words<'title' | 'advice'>>>;
  number(start: number, starts: number): string;
}
