import { VARIANTS } from '../../rules/variants.ts';
import type { Rules } from '../../rules/vocabulary.ts';

const FULL_BOARD_DRAWS = 4;

/** Our rules as the protocol's options. */
export function optionsOfRules({ variant, flying, drawLimit, mills }: Rules) {
  return {
    PiecesCount: VARIANTS[variant].stones,
    HasDiagonalLines: VARIANTS[variant].hasDiagonals,
    MayMoveInPlacingPhase: VARIANTS[variant].movesWhilePlacing,
    BoardFullAction: FULL_BOARD_DRAWS,
    MayFly: flying,
    NMoveRule: drawLimit,
    EndgameNMoveRule: drawLimit,
    MayRemoveFromMillsAlways: mills === 'unprotected',
    /** Ours alone: Sanmill does not have this rule. */
    MayRemoveFromMillsNever: mills === 'protected',
  };
}
