import { makeTurn } from '../../notation/turn.ts';
import { type Command, readOptions } from '../command.ts';
import { answerLines, INPUT_LINES_HELP } from '../lines.ts';

export const moves: Command = {
  usage: '',
  summary: 'print the legal turns for each input line',
  details: INPUT_LINES_HELP,
  run(args) {
    return answerLines(readOptions(args, {}).rules, (game) => game.legalTurns().map(makeTurn).join(' '));
  },
};
