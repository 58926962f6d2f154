import fc from 'fast-check';
import { parsePosition } from '../notation/position.ts';
import { parseTurn } from '../notation/turn.ts';
import { Game } from '../rules/game.ts';
import { MILL_RULES, type Rules, VARIANT_NAMES } from '../rules/vocabulary.ts';

export function gameOf(turns: string, rules: Partial<Rules> = {}, start?: string): Game {
  const begun = Game.begin(rules, start ? parsePosition(start) : undefined);
  return (turns.match(/\S+/g) ?? []).reduce((game, turn) => game.play(parseTurn(turn)), begun);
}

export const anyRules = fc.record({
  // Games of Üç Taş are short, so they get a smaller share.
  variant: fc.constantFrom(...VARIANT_NAMES, 'nine', 'twelve', 'lasker'),
  flying: fc.boolean(),
  drawLimit: fc.constantFrom(0, 50, 100),
  mills: fc.constantFrom(...MILL_RULES),
});

/** Random games of any length. Every other choice prefers a capture, so that many reach the flying phase. */
export const anyGame = fc
  .tuple(anyRules, fc.array(fc.nat(9999), { maxLength: 120, size: 'max' }))
  .map(([rules, choices]) =>
    choices.reduce((game, choice) => {
      const legal = game.legalTurns();
      const captures = legal.filter((turn) => turn.take);
      const turns = choice % 2 && captures.length > 0 ? captures : legal;
      return turns.length > 0 ? game.play(turns[(choice >> 1) % turns.length]) : game;
    }, Game.begin(rules)),
  );
