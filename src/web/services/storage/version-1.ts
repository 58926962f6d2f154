import { undone } from '../../session/undo.ts';
import type { Saved } from './saved.ts';
import { gameOf, type SavedGame, sessionOf } from './saved-game.ts';

/** Version 1 has the same fields, but kept finished games among the displaced ones and marked none as unplayed. */
export function fromVersion1(saved: Saved): Saved {
  const over = saved.displaced.filter((game) => gameOf(game).outcome);
  // One that is in the archive already is not filed again, so none of these is the ending that was scored.
  const filed = over.map((game) => ({ ...game, scoring: 'never' as const, finished: Date.now() }));
  return {
    ...saved,
    game: saved.game && withUnplayed(saved.game),
    displaced: saved.displaced.filter((game) => !over.includes(game)),
    unfiled: [...saved.unfiled, ...filed],
  };
}

function withUnplayed(game: SavedGame): SavedGame {
  const isPlayed = game.undone.length > 0 || undone(sessionOf(game)) !== null;
  return isPlayed ? game : { ...game, unplayed: true };
}
