import { search } from '../../src/engine/search.ts';
import { Game } from '../../src/rules/game.ts';
import { pick, type Random } from '../../src/rules/random.ts';
import type { Rules } from '../../src/rules/vocabulary.ts';
import { PlainEvaluator } from '../plain-evaluator.ts';

const LONGEST_SHUFFLE = 20;

/** A game between players who look two to four turns ahead and misjudge by up to a third of a stone. */
export function clubGame(rules: Rules, random: Random): Game {
  const evaluator = new PlainEvaluator(random);
  const depths = { white: pick(random, [2, 3, 4]), black: pick(random, [2, 3, 4]) };
  let game = Game.begin(rules);
  while (!game.outcome && game.position.quietTurns < LONGEST_SHUFFLE) {
    const error = game.turnCount < 4 ? 60 : 35;
    const candidates = game.legalTurns().map((turn) => ({ turn, bias: Math.floor(error * random()) }));
    const limits = { depth: depths[game.position.mover], nodes: 3000 };
    game = game.play(search(game, { ...limits, evaluator, captureDepth: 0, candidates }).line[0]);
  }
  return game;
}
