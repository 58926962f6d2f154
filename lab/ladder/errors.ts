import type { Game } from '../../src/rules/game.ts';
import { count, has } from '../../src/rules/points.ts';
import { capturesOf, threatsOf } from '../../src/rules/tactics.ts';
import { opponentOf, type Position, type Side } from '../../src/rules/vocabulary.ts';

/** For the side to move under perfect play: 1 a win, 0 a draw, -1 a loss, and `null` where it is not known. */
export type VerdictOf = (position: Position) => number | null;

export const NO_ERRORS = {
  games: 0,
  turns: 0,
  /** Before the game's first capture, one placement would close the opponent's mill, and the player has none to close. */
  firstThreats: 0,
  unblocked: 0,
  /** Those of `unblocked` that were mistakes. */
  wronglyUnblocked: 0,
  /** Turns in which the player could close a mill. */
  mills: 0,
  passed: 0,
  /** Those of `passed` that were mistakes, where closing the mill would have been none. */
  missed: 0,
  /** Turns that give up a win or a draw. */
  mistakes: 0,
};
export type Errors = typeof NO_ERRORS;

/** Adds what one side did in a game. A turn without a verdict counts as no mistake. */
export function withErrorsOf(
  before: Errors,
  game: Game,
  side: Side,
  verdictOf: VerdictOf = () => null,
): Errors {
  const errors = { ...before, games: before.games + 1 };
  const { rules, history } = game;
  const enemy = opponentOf(side);
  let hasCaptured = false;
  for (const [index, turn] of game.turns.entries()) {
    const { position } = history[index];
    if (position.mover === side) {
      const verdict = verdictOf(position);
      const givesUp = (after: Game) => verdict !== null && -(verdictOf(after.position) ?? -1) < verdict;
      const isMistake = givesUp(history[index + 1]);
      const captures = capturesOf(rules, position);
      const threats = hasCaptured || position.hand[enemy] === 0 ? 0 : threatsOf(rules, position, enemy);
      errors.turns++;
      if (isMistake) errors.mistakes++;
      if (captures.length > 0) {
        errors.mills++;
        if (!turn.take) errors.passed++;
        if (!turn.take && isMistake && !captures.every((mill) => givesUp(history[index].play(mill))))
          errors.missed++;
      } else if (count(threats) === 1) {
        errors.firstThreats++;
        if (!has(threats, turn.to)) errors.unblocked++;
        if (!has(threats, turn.to) && isMistake) errors.wronglyUnblocked++;
      }
    }
    hasCaptured ||= turn.take !== null;
  }
  return errors;
}
