import { parsePosition } from '../notation/position.ts';
import { parseTurn } from '../notation/turn.ts';
import { DokuzTasError, quote } from '../rules/error.ts';
import { Game } from '../rules/game.ts';
import type { Rules } from '../rules/vocabulary.ts';

/** Runs `work`, and puts `place` in front of the message of any refusal. */
export function locating<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof DokuzTasError
      ? new DokuzTasError(error.code, `${place}: ${error.message}`)
      : error;
  }
}

/** Reads a position, or turns from the start. An empty line is the start. */
export function gameOfLine(rules: Rules, line: string): Game {
  if (line.includes('/')) return Game.begin(rules, parsePosition(line));
  return (line.match(/\S+/g) ?? []).reduce(
    (game, word, index) => locating(`turn ${index + 1}, ${quote(word)}`, () => game.play(parseTurn(word))),
    Game.begin(rules),
  );
}
