import { chooseTurn } from '../../engine/choose.ts';
import { makeTurn } from '../../notation/turn.ts';
import { LEVELS } from '../../rules/vocabulary.ts';
import { type Command, readAmount, readChoice, readOptions, TEXT } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';

export const best: Command = {
  usage: '[--level L] [--ms N] [--nodes N] [--seed N]',
  summary: 'print a turn, or none, for each input line',
  details: INPUT_LINES_HELP,
  options: [
    ['--level L', `${LEVELS.join(', ')} (default: master)`],
    ['--ms N', "the time for each line, in place of the level's"],
    ['--nodes N', "the positions to search, in place of the level's; alone, it lifts the time limit"],
    ['--seed N', 'with the same seed, and no time limit in the way, a line always gets the same turn'],
  ],
  run(args) {
    const { values, rules } = readOptions(args, { level: TEXT, ms: TEXT, nodes: TEXT, seed: TEXT });
    const options = {
      level: readChoice('--level', values.level ?? 'master', LEVELS),
      ms: readAmount('--ms', values.ms),
      nodes: readAmount('--nodes', values.nodes),
      seed: readAmount('--seed', values.seed, 0),
    };
    return answerLines(rules, async (game) => {
      const turn = await chooseTurn(game, options);
      return turn ? makeTurn(turn) : 'none';
    });
  },
};
