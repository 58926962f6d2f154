import { OPPONENTS, type Opponent } from '../../../notation/link.ts';
import { STANDARD_RULES } from '../../../rules/variants.ts';
import type { Rules } from '../../../rules/vocabulary.ts';
import { LOOKS, type Look } from '../../board/looks.ts';
import { LANGUAGES, type Language } from '../../i18n/languages.ts';
import { PAIR, type Pair, SIDE_CHOICES } from './pair.ts';
import * as v from './schema.ts';

export const THEMES = ['system', 'light', 'dark'] as const;

/** What the new-game sheet remembers. */
export interface GameChoice extends Rules {
  readonly opponent: Opponent;
  /** Whether the opponent is the one nearest to the player's rating. `opponent` is then the last such. */
  readonly suited: boolean;
  readonly rated: boolean;
  readonly side: (typeof SIDE_CHOICES)[number];
  /** As in PGN; `null` for no clock. */
  readonly timeControl: string | null;
  /** The last two people who played here. */
  readonly pair: Pair | null;
}

export interface Settings extends GameChoice {
  readonly sound: boolean;
  readonly vibration: boolean;
  readonly motion: boolean;
  readonly theme: (typeof THEMES)[number];
  readonly look: Look;
  /** Whether the field for typed turns is open. */
  readonly typing: boolean;
  /** Whether points are spoken in the spelling alphabet. */
  readonly spelling: boolean;
  /** Whether single keys are shortcuts. */
  readonly shortcuts: boolean;
  /** The language last chosen or played in; `null` until then. */
  readonly language: Language | null;
}

export const DEFAULT_SETTINGS: Settings = {
  ...STANDARD_RULES,
  opponent: 'easy',
  suited: false,
  rated: false,
  side: 'white',
  timeControl: null,
  pair: null,
  sound: true,
  vibration: true,
  motion: true,
  theme: 'system',
  look: 'wood',
  typing: false,
  spelling: false,
  shortcuts: true,
  language: null,
};

/** The rules are checked by `RULE_OPTIONS`. */
export const SETTING_SCHEMAS: {
  [Name in Exclude<keyof Settings, keyof Rules>]: v.Schema<Settings[Name]>;
} = {
  opponent: v.picklist(OPPONENTS),
  suited: v.boolean(),
  rated: v.boolean(),
  side: v.picklist(SIDE_CHOICES),
  timeControl: v.nullable(v.string()),
  pair: v.nullable(PAIR),
  sound: v.boolean(),
  vibration: v.boolean(),
  motion: v.boolean(),
  theme: v.picklist(THEMES),
  look: v.picklist(LOOKS),
  typing: v.boolean(),
  spelling: v.boolean(),
  shortcuts: v.boolean(),
  language: v.nullable(v.picklist(LANGUAGES)),
};
