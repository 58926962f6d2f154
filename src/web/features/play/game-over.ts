import type { Game } from '../../../rules/game.ts';
import type { Strength } from '../../../rules/strength.ts';
import { texts } from '../../i18n/texts.ts';
import type { SavedGame } from '../../services/storage/saved-game.ts';
import { strengthOf } from '../../session/players.ts';
import type { Column } from '../../session/session.ts';
import type { Command } from '../../ui/command.ts';
import type { GameInPlay } from './game-in-play.ts';

/** What the game-over card learns a moment after the end: the change of rating, the key moment and the next step. */
export interface EpilogueFindings {
  readonly game: Game;
  readonly remark?: string;
  readonly commands: readonly Command[];
}

export interface EpilogueProps {
  readonly play: GameInPlay;
  readonly game: Game;
  readonly result: Column;
  readonly strength: Strength;
  onFindings(findings: EpilogueFindings): void;
}

export function whyUnscored({ opponent, scoring }: SavedGame): string | undefined {
  const isUnscored = strengthOf(opponent) && (scoring === 'never' || scoring === 'spent');
  return isUnscored ? texts().play.unscored[scoring] : undefined;
}
