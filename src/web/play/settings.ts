import { STANDARD_RULES } from '../../rules/variants.ts';
import { SIDES, type VariantName } from '../../rules/vocabulary.ts';
import type { Opponent } from './opponent.ts';

export const DRAW_LIMITS = [50, 100, 0] as const;
export const SIDE_CHOICES = [...SIDES, 'random'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;

/** The settings that shape a new game. */
export interface GameSettings {
  readonly variant: VariantName;
  readonly opponent: Opponent;
  readonly side: (typeof SIDE_CHOICES)[number];
  readonly flying: boolean;
  readonly drawLimit: number;
}

export interface Preferences {
  readonly sound: boolean;
  readonly theme: (typeof THEMES)[number];
  /** Whether the field for typed turns is open. This and the next two are stored only once they are chosen. */
  readonly typing?: boolean;
  /** Whether points are spoken in the spelling alphabet. */
  readonly spelling?: boolean;
  /** Whether single keys are shortcuts, as they are unless this is `false`. */
  readonly shortcuts?: boolean;
}

export type Settings = GameSettings & Preferences;

export const DEFAULT_SETTINGS: Settings = {
  variant: STANDARD_RULES.variant,
  opponent: 'easy',
  side: 'white',
  flying: STANDARD_RULES.flying,
  drawLimit: STANDARD_RULES.drawLimit,
  sound: true,
  theme: 'system',
};
