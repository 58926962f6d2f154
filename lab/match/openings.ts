import { gameOfLine, locating } from '../../src/cli/game-line.ts';
import { DokuzTasError } from '../../src/rules/error.ts';
import { Game } from '../../src/rules/game.ts';
import { repetitionKey } from '../../src/rules/position.ts';
import { pick, seededRandom } from '../../src/rules/random.ts';
import type { Rules } from '../../src/rules/vocabulary.ts';

const TRIES_FOR_A_NEW_ONE = 100;

/** Unfinished games of so many random turns, different while different ones can be found. A longer list begins alike. */
export function randomOpenings(rules: Rules, count: number, turns: number, seed: number): Game[] {
  const random = seededRandom(seed);
  const seen = new Set<string>();
  return Array.from({ length: count }, () => {
    for (let tries = 1; ; tries++) {
      let game = Game.begin(rules);
      while (game.turnCount < turns && !game.outcome) game = game.play(pick(random, game.legalTurns()));
      const key = repetitionKey(game.position);
      const isLastTry = tries >= TRIES_FOR_A_NEW_ONE;
      if (!game.outcome && (isLastTry || !seen.has(key))) {
        seen.add(key);
        return game;
      }
      if (isLastTry) throw new DokuzTasError('bad-opening', `random games do not last ${turns} turns`);
    }
  });
}

/** One opening a line, as turns from the start or as a position. Blank lines and lines after # are skipped. */
export function parseOpenings(rules: Rules, text: string): Game[] {
  const openings = text.split(/\r\n?|\n/).flatMap((line, index) => {
    const opening = line.replace(/#.*/, '').trim();
    if (!opening) return [];
    return locating(`line ${index + 1} of the openings`, () => {
      const game = gameOfLine(rules, opening);
      if (game.outcome) throw new DokuzTasError('game-over', 'the game is over');
      return [game];
    });
  });
  if (openings.length === 0) throw new DokuzTasError('bad-opening', 'the file has no openings');
  return openings;
}
