import { closedMill } from '../../rules/game.ts';
import type { Cue } from '../services/sound.ts';
import { resultIn, type Session } from '../session/session.ts';

/** The sounds of the latest happening, in the order in which they are heard. */
export function cuesOf(session: Session): Cue[] {
  const result = resultIn(session);
  const ending = result ? [result] : [];
  switch (session.happening) {
    case 'played':
      if (session.game.lastTurn?.take) return ['stone', 'mill', 'capture', ...ending];
      return closedMill(session.game) ? ['stone', 'mill', ...ending] : ['stone', ...ending];
    case 'closed-mill':
      return ['stone', 'mill'];
    case 'captured':
      return ['capture', ...ending];
    case 'ended':
      return ending;
    case 'undone':
    case 'redone':
      return ['stone'];
    case 'refused':
      return ['refusal'];
    default:
      return [];
  }
}
