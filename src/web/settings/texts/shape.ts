import type { VariantName } from '../../../rules/vocabulary.ts';
import type { Settings } from '../../play/settings.ts';
import type { Words } from '../../texts/texts.ts';

export interface SettingsTexts
  extends Words<
    | 'variant'
    | 'masterEstimates'
    | 'side'
    | 'random'
    | 'flying'
    | 'on'
    | 'off'
    | 'drawLimit'
    | 'drawLimitHelp'
    | 'noLimit'
    | 'theme'
    | 'nextGame'
  > {
  /** One line each on a phone: about 40 letters. */
  readonly variantHelp: Words<VariantName>;
  readonly themes: Words<Settings['theme']>;
}
