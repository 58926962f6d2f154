// To add a screen:
// 1. Write a module that exports `Screen(props: ScreenProps)`, drawn in `Frame` or `BoardFrame`. Its CSS goes
//    through `addStyles`, its texts stand beside it.
// 2. Name it in `ScreenName` and `SCREENS`: `review: () => import('../coach/review-screen.tsx')`.
// 3. Open it with `openScreen('review', { match })`, or give it a row in `menu.tsx` and its texts.
import type { FunctionComponent } from 'preact';
import type { Match } from '../play/match.ts';
import type { Table } from '../play/table.ts';

/** What a screen is opened with. It outlives Back, Forward and a reload. */
export interface Subject {
  readonly match?: Match;
  /** Whatever else the screen needs to know, such as which lesson or which turn. */
  readonly topic?: string;
}

export interface ScreenProps extends Subject {
  /** The game in play, which rests meanwhile, and the store. */
  readonly table: Table;
}

export interface ScreenPart {
  readonly Screen: FunctionComponent<ScreenProps>;
}

export type ScreenName =
  'review' | 'retry' | 'analysis' | 'setup' | 'lessons' | 'puzzles' | 'drills' | 'archive';

export const SCREENS: Readonly<Record<ScreenName, () => Promise<ScreenPart>>> = {
  review: () => import('../coach/review-screen.tsx'),
  retry: () => import('../coach/retry-screen.tsx'),
  analysis: () => import('../coach/analysis-screen.tsx'),
  setup: () => import('../coach/setup-screen.tsx'),
  lessons: () => import('../lessons/screen.tsx'),
  puzzles: () => import('../puzzles/screen.tsx'),
  drills: () => import('../drills/screen.tsx'),
  archive: () => import('../archive/screen.tsx'),
};
