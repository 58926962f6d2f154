import { chooseTurn } from '../../engine/choose.ts';
import { makeTurn } from '../../notation/turn.ts';
import { defineCommand } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';
import { wholeNumber } from '../option.ts';
import { strengthOptions } from '../strength-options.ts';

const { options, strengthOf } = strengthOptions('master');

export const best = defineCommand({
  summary: 'print a turn, or none, for each input line',
  details: INPUT_LINES_HELP,
  options: {
    ...options,
    ms: wholeNumber("the time for each line, in place of the level's"),
    nodes: wholeNumber("the positions to search, in place of the level's; alone, it lifts the time limit"),
    seed: wholeNumber('with the same seed, and no time limit in the way, a line always gets the same turn', {
      least: 0,
    }),
  },
  run({ values, rules }) {
    const choice = { ...values, level: undefined, strength: strengthOf(values) };
    return answerLines(rules, async (game) => {
      const turn = await chooseTurn(game, choice);
      return turn ? makeTurn(turn) : 'none';
    });
  },
});
