import type { Flow } from './flow.ts';
import { type Column, columnOf } from './score.ts';

export type Cue = 'stone' | 'mill' | 'capture' | 'refusal' | Column;

/** The sounds of the latest happening, in the order in which they are heard. */
export function cuesOf({ happening, match }: Flow): Cue[] {
  const { outcome, lastTurn } = match.game;
  // Between two people somebody has always won.
  const result = outcome
    ? [columnOf(outcome, match.opponent === 'human' ? (outcome.winner ?? match.side) : match.side)]
    : [];
  switch (happening) {
    case 'played':
      return lastTurn?.take ? ['stone', 'mill', 'capture', ...result] : ['stone', ...result];
    case 'closed-mill':
      return ['stone', 'mill'];
    case 'captured':
      return ['capture', ...result];
    case 'gave-up':
      return result;
    case 'undone':
    case 'redone':
      return ['stone'];
    case 'refused':
      return ['refusal'];
    default:
      return [];
  }
}
